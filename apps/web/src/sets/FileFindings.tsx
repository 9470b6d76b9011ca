import { type CardFault, type CardNote, CODE_PAGES } from '@crumbtrail/protocol';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { Hint, Panel } from '../site/Panel';
import { setMessages } from './messages';
import { remarkMessages } from './remark-messages';
import styles from './Sets.module.css';
import type { Findings, Upload } from './use-upload';

/** Every fault of a file that was refused, and whatever was assumed in reading it. */
export function FileFindings({ findings, send }: { findings: Findings; send: Upload['send'] }): ReactNode {
  const t = useText(setMessages);
  const { file, faults, notes } = findings;
  const outcome = useRef<HTMLDivElement>(null);
  // The button that was pressed may be a screen away.
  useEffect(() => outcome.current?.focus(), [findings]);
  const isInDoubt = [...faults, ...notes].some(({ code }) => code === 'ambiguous-encoding' || code === 'code-page');

  return (
    <div ref={outcome} tabIndex={-1} className={styles.findings} role={faults.length > 0 ? 'alert' : 'status'}>
      <Panel
        title={
          faults.length > 0 ? t('refused', { file: file.name, count: faults.length }) : t('taken', { file: file.name })
        }
        className={faults.length > 0 ? styles.refused : styles.taken}
      >
        {faults.length > 0 && <Hint>{t('refused.detail')}</Hint>}
        <Remarks remarks={faults} />
        {notes.length > 0 && <h3>{t('notes')}</h3>}
        <Remarks remarks={notes} />
        {isInDoubt && (
          <div className={styles.buttons}>
            {CODE_PAGES.map((encoding) => (
              <Button key={encoding} onPress={() => send(file, encoding)}>
                {t(encoding)}
              </Button>
            ))}
          </div>
        )}
      </Panel>
    </div>
  );
}

function Remarks({ remarks }: { remarks: readonly (CardFault | CardNote)[] }): ReactNode {
  const t = useText(setMessages);
  const explain = useText(remarkMessages);
  return (
    remarks.length > 0 && (
      <ul className={styles.remarks}>
        {remarks.map(({ code, row, column, values }, index) => (
          <li key={index}>
            <span>
              <b>{row === null ? t('wholeFile') : t('row', { row })}</b> {column && <code>{column}</code>}
            </span>
            <p>{explain(code, values)}</p>
          </li>
        ))}
      </ul>
    )
  );
}
