import { MAX_REMARK_LENGTH, type RemarkRequest } from '@crumbtrail/protocol';
import { Button, type Controls, Note, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { patterMessages } from './messages/patter';
import { STOCK_LINES } from './patter';
import styles from './PatterSheet.module.css';

export function PatterSheet({ say, onSaid }: { say: Controls['say']; onSaid: () => void }): ReactNode {
  const t = useText(patterMessages);
  const [text, setText] = useState('');
  const [hasFailed, setFailed] = useState(false);
  const speak = (remark: RemarkRequest): void =>
    void say(remark).then((wasHeard) => (wasHeard ? onSaid() : setFailed(true)));

  return (
    <div className={styles.patter}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          speak({ text });
        }}
      >
        <input
          value={text}
          maxLength={MAX_REMARK_LENGTH}
          placeholder={t('own')}
          aria-label={t('own')}
          onChange={({ target }) => setText(target.value)}
        />
        <Button type="submit" tone="gold">
          {t('say')}
        </Button>
      </form>
      {hasFailed && <Note>{t('failed')}</Note>}
      {STOCK_LINES.map((line) => (
        <button key={line} type="button" onClick={() => speak({ line })}>
          {t('quote', { words: t(`line.${line}`) })}
        </button>
      ))}
    </div>
  );
}
