import type { CardId } from '@crumbtrail/engine';
import type { PopcornCommand } from '@crumbtrail/popcorn';
import { anchor, useText } from '@crumbtrail/ui';
import type { CSSProperties, ReactNode } from 'react';
import { CardButton } from './CardButton';
import { commandsWith } from './draft';
import styles from './Hand.module.css';
import { places } from './looks';
import { tableMessages } from './messages/table';
import type { Touch } from './use-touch';

interface HandProps {
  readonly seat: number;
  readonly cards: readonly CardId[];
  readonly legal: readonly PopcornCommand[];
  readonly touch: Touch;
}

/** On a phone. More would be too narrow to read. */
const CARDS_IN_ONE_ROW = 5;

export function Hand({ seat, cards, legal, touch }: HandProps): ReactNode {
  const t = useText(tableMessages);
  const isKeeping = legal.some(({ type }) => type === 'keep');
  const isPlayable = (card: CardId): boolean => !isKeeping && commandsWith(card, legal).length > 0;
  const isChoosing = cards.some(isPlayable);
  const rows = cards.length > CARDS_IN_ONE_ROW ? 2 : 1;
  const columns = Math.max(4, Math.ceil(cards.length / rows));
  return (
    <ul
      className={styles.hand}
      aria-label={t('hand')}
      style={{ '--columns': columns, '--rows': rows } as CSSProperties}
      {...anchor(places.hand(seat))}
    >
      {cards.length === 0 && <li className={styles.empty}>{t('hand.empty')}</li>}
      {cards.map((card, index) => (
        <li key={`${card} ${index - cards.indexOf(card)}`}>
          <CardButton
            pick={{ from: 'hand', card, index }}
            touch={touch}
            isPlayable={isPlayable(card)}
            isResting={isChoosing && !isPlayable(card)}
            hasHotkey={!isKeeping}
          />
        </li>
      ))}
    </ul>
  );
}
