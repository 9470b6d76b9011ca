import type { Seat } from '@crumbtrail/engine';
import { CardButton, CardHand, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import { places } from './looks';
import { tableMessages } from './messages/table';
import type { Ordering } from './use-order';

export function Hand({ seat, isAlive, ordering }: { seat: Seat; isAlive: boolean; ordering: Ordering }): ReactNode {
  const t = useText(tableMessages);
  const { row, order, command } = ordering;
  return (
    <CardHand
      label={t(command?.type === 'settle' ? 'hand.bill' : 'hand')}
      place={places.hand(seat)}
      cards={row}
      grid={{ rows: row.length > 0 ? 2 : 1, columns: 3 }}
      whenEmpty={t(isAlive ? 'hand.empty' : 'hand.dead')}
    >
      {(card, index) => {
        const isPlayable = ordering.whyNot(index) === null;
        return (
          <CardButton
            keyIndex={index}
            isPlayable={isPlayable}
            isHeld={order.picks.includes(index)}
            onTap={() => ordering.tap(index)}
          >
            <CardFace id={card} isResting={command !== null && !isPlayable} />
          </CardButton>
        );
      }}
    </CardHand>
  );
}
