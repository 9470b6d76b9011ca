import { type ReactNode, useEffect, useRef } from 'react';
import { useText } from '../i18n/text';
import { Button } from './Button';
import { messages } from './messages';
import styles from './Sheet.module.css';

/** A dialog over the board. It is not modal and leaves the prompt uncovered, since play goes on. */
export function Sheet({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ReactNode;
}): ReactNode {
  const t = useText(messages);
  const sheet = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    const opened = sheet.current;
    opened?.focus();
    return () => {
      const hadFocus = document.activeElement === document.body || opened?.contains(document.activeElement);
      if (hadFocus && opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    <div className={styles.shade} onClick={({ target, currentTarget }) => target === currentTarget && onClose()}>
      <section ref={sheet} className={styles.sheet} role="dialog" aria-label={title} tabIndex={-1}>
        <header>
          <h2>{title}</h2>
          <Button hotkey="Escape" onPress={onClose}>
            {t('close')}
          </Button>
        </header>
        <div className={styles.content} tabIndex={0} data-sheet-content>
          {children}
        </div>
      </section>
    </div>
  );
}
