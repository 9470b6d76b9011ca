import type { CardId } from '@crumbtrail/engine';
import type { CSSProperties, ReactNode } from 'react';
import { anchor } from './anchors';
import styles from './CardHand.module.css';

interface CardHandProps {
  readonly label: string;
  /** The anchor that cards fly to. */
  readonly place: string;
  readonly cards: readonly CardId[];
  /** On a phone. A larger screen has one row. */
  readonly grid: { readonly rows: number; readonly columns: number };
  readonly whenEmpty: string;
  readonly children: (card: CardId, index: number) => ReactNode;
}

/** The viewer's cards, side by side so that none covers another. */
export function CardHand({ label, place, cards, grid, whenEmpty, children }: CardHandProps): ReactNode {
  return (
    <ul
      className={styles.hand}
      aria-label={label}
      style={{ '--columns': grid.columns, '--rows': grid.rows } as CSSProperties}
      {...anchor(place)}
    >
      {cards.length === 0 && <li className={styles.empty}>{whenEmpty}</li>}
      {cards.map((card, index) => (
        <li key={`${card} ${index - cards.indexOf(card)}`}>{children(card, index)}</li>
      ))}
    </ul>
  );
}
