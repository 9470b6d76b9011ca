import { type CardId, distinct } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import { useText } from '../i18n/text';
import styles from './CardShelf.module.css';
import { messages } from './messages';

/** Shows each distinct card once, with its number of copies. */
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
