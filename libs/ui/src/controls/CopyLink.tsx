import { type ReactNode, useRef, useState } from 'react';
import { useText } from '../i18n/text';
import { Button } from './Button';
import styles from './CopyLink.module.css';
import { messages } from './messages';

export function CopyLink({ label, link }: { label: string; link: string }): ReactNode {
  const t = useText(messages);
  const field = useRef<HTMLInputElement>(null);
  const [tried, setTried] = useState<{ link: string; isCopied: boolean } | null>(null);
  const isCopied = tried?.link === link ? tried.isCopied : null;
  const copy = (): void => {
    if (field.current) void copyFrom(field.current).then((worked) => setTried({ link, isCopied: worked }));
  };
  return (
    <div className={styles.link}>
      <input ref={field} readOnly value={link} aria-label={label} onFocus={({ target }) => target.select()} />
      <Button tone="red" onPress={copy}>
        {t(isCopied ? 'copied' : 'copy')}
      </Button>
      {isCopied === false && <p role="alert">{t('copyByHand')}</p>}
    </div>
  );
}

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select();
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- plain HTTP has no other way to the clipboard
    return document.execCommand('copy');
  }
}
