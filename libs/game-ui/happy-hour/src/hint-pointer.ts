import { type CardId, cardOf, itemAt, type Seat } from '@crumbtrail/engine';
import type { HappyHourCommand, HappyHourState, Kind } from '@crumbtrail/happy-hour';
import { type Order, rowOf } from './order';

/** The control that a hint points at next. Empty if there is no hint. */
export interface Pointed {
  /** A place in the row of cards. */
  readonly card?: number;
  readonly friend?: Seat;
  readonly isConfirm?: boolean;
}

/** The cards in a seat's row that make up a command. */
export function cardsFor(state: HappyHourState, seat: Seat, command: HappyHourCommand): readonly CardId[] {
  const one = (kind: Kind, isSpent: boolean): CardId[] =>
    rowOf(state, seat)
      .filter((id) => isSpent && cardOf(state, id).kind === kind)
      .slice(0, 1);
  switch (command.type) {
    case 'serve':
    case 'redraw':
      return command.cards;
    case 'discard':
      return [command.card];
    case 'settle':
      return [...command.remedies, ...one('water', command.water)];
    case 'answer':
      return [
        ...command.add,
        ...one('salad', command.salad),
        ...one('water', command.water),
        ...one('friend', command.friend !== undefined),
      ];
  }
}

/** First a pick to put back, then one that is missing, then the colleague, and last the button. */
export function nextTap(state: HappyHourState, seat: Seat, command: HappyHourCommand, order: Order): Pointed {
  const row = rowOf(state, seat);
  const missing = [...cardsFor(state, seat, command)];
  for (const pick of order.picks) {
    const place = missing.indexOf(itemAt(row, pick));
    if (place < 0) return { card: pick };
    missing.splice(place, 1);
  }
  if (missing.length > 0)
    return { card: row.findIndex((id, card) => id === missing[0] && !order.picks.includes(card)) };

  const friend = command.type === 'answer' ? command.friend : undefined;
  if (order.friend === friend) return { isConfirm: true };
  if (order.friend === undefined) return { friend };
  // The only way to choose another colleague is to put the friend card back.
  return { card: order.picks.find((pick) => cardOf(state, itemAt(row, pick)).kind === 'friend') };
}
