import type { Seat } from '@crumbtrail/engine';
import { boardOf, type HappyHourState } from '@crumbtrail/happy-hour';
import { CardButton, CardHand, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CardFace } from './CardFace';
import { places } from './looks';
import { tableMessages } from './messages/table';
import { isSettling } from './order';
import type { Ordering } from './use-order';

export function Hand({ state, seat, ordering }: { state: HappyHourState; seat: Seat; ordering: Ordering }): ReactNode {
  const t = useText(tableMessages);
  const { row, order, command } = ordering;
  return (
    <CardHand
      label={t(isSettling(state, seat) ? 'hand.bill' : 'hand')}
      place={places.hand(seat)}
      cards={row}
      grid={{ rows: row.length > 0 ? 2 : 1, columns: Math.max(3, Math.ceil(row.length / 2)) }}
      whenEmpty={t(boardOf(state, seat).alive || state.outcome ? 'hand.empty' : 'hand.dead')}
    >
      {(card, index) => {
        const isPlayable = ordering.whyNot(index) === null;
        return (
          <CardButton
            keyIndex={index}
            isPlayable={isPlayable}
            isHeld={order.picks.includes(index)}
            isPointed={ordering.pointed.card === index}
            onTap={() => ordering.tap(index)}
          >
            <CardFace id={card} isResting={command !== null && !isPlayable} />
          </CardButton>
        );
      }}
    </CardHand>
  );
}
