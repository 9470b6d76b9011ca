import { type CardId, distinct } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import styles from './CardShelf.module.css';
import { messages } from './messages';
import { useText } from './text';

/** Cards to read, with copies counted. */
export function CardShelf({
  cards,
  children,
}: {
  cards: readonly CardId[];
  children: (card: CardId) => ReactNode;
}): ReactNode {
  const t = useText(messages);
  return (
    <div className={styles.shelf}>
      {distinct(cards).map((card) => {
        const count = cards.filter((other) => other === card).length;
        return (
          <div key={card}>
            {children(card)}
            {count > 1 && <span className={styles.count}>{t('times', { count })}</span>}
          </div>
        );
      })}
    </div>
  );
}

/** A quiet line of explanation in a sheet. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
