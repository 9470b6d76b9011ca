import { type CardId, cardOf, handOf, itemAt, known, type Seat } from '@crumbtrail/engine';
import {
  allOfKind,
  type HappyHourCommand,
  type HappyHourState,
  isDish,
  type Kind,
  type Reason,
  refusalOf,
  seatsAtDesks,
} from '@crumbtrail/happy-hour';

/** What the player has picked so far: places in their row of cards, and a colleague if one is a friend card. */
export interface Order {
  readonly picks: readonly number[];
  readonly friend?: Seat;
}

export const NO_ORDER: Order = { picks: [] };

/** The cards in front of a seat: its hand, or at the bill all that it could take. */
export function rowOf(state: HappyHourState, seat: Seat): CardId[] {
  const hand = known(handOf(state, seat));
  if (!isSettling(state, seat)) return hand;
  return [...allOfKind(state, 'remedy'), ...hand.filter((id) => cardOf(state, id).kind === 'water').slice(0, 1)];
}

export function isSettling(state: HappyHourState, seat: Seat): boolean {
  return state.question === 'settle' && state.waiting.includes(seat);
}

function pickedCards(state: HappyHourState, seat: Seat, { picks }: Order): CardId[] {
  const row = rowOf(state, seat);
  return picks.map((index) => itemAt(row, index)).sort();
}

/** The command for an order, whether or not it is legal. */
export function commandFor(state: HappyHourState, seat: Seat, order: Order): HappyHourCommand {
  const cards = pickedCards(state, seat, order);
  const ofKind = (kind: Kind): CardId[] => cards.filter((id) => cardOf(state, id).kind === kind);
  const dishes = (ids: readonly CardId[]): CardId[] => ids.filter((id) => isDish(cardOf(state, id)));
  const water = ofKind('water').length > 0;
  switch (state.question) {
    case 'serve':
      return dishes(rowOf(state, seat)).length > 0
        ? { type: 'serve', cards }
        : { type: 'discard', card: cards[0] ?? '' };
    case 'answer':
      return {
        type: 'answer',
        add: dishes(cards),
        salad: ofKind('salad').length > 0,
        water,
        ...(order.friend !== undefined && { friend: order.friend }),
      };
    case 'settle':
      return { type: 'settle', water, remedies: ofKind('remedy') };
    case 'redraw':
      return { type: 'redraw', cards };
  }
}

export function needsFriend(state: HappyHourState, seat: Seat, order: Order): boolean {
  const holdsFriendCard = pickedCards(state, seat, order).some((id) => cardOf(state, id).kind === 'friend');
  return state.question === 'answer' && holdsFriendCard && order.friend === undefined;
}

/** Why the rules would refuse this order, assuming a valid colleague if none is picked yet. */
export function whyNot(state: HappyHourState, seat: Seat, order: Order): Reason | null {
  const complete = needsFriend(state, seat, order) ? { ...order, friend: seatsAtDesks(state)[0] ?? seat } : order;
  return refusalOf(state, seat, commandFor(state, seat, complete))?.reason ?? null;
}

/** Deselects a picked card. Or picks a card, and deselects earlier picks that conflict with it. */
export function toggle(state: HappyHourState, seat: Seat, order: Order, index: number): Order {
  const withPicks = (picks: readonly number[]): Order =>
    order.friend !== undefined && needsFriend(state, seat, { picks }) ? { picks, friend: order.friend } : { picks };
  if (order.picks.includes(index)) return withPicks(order.picks.filter((pick) => pick !== index));

  const picks = order.picks.reduceRight(
    (kept, pick) => {
      const more = withPicks([pick, ...kept]);
      return whyNot(state, seat, more) === null && spendsEveryPick(state, seat, more) ? [pick, ...kept] : kept;
    },
    [index],
  );
  return withPicks(picks);
}

/** False if a pick adds nothing to the command, as a second water does not. */
function spendsEveryPick(state: HappyHourState, seat: Seat, order: Order): boolean {
  const command = commandFor(state, seat, order);
  if (command.type === 'discard') return order.picks.length === 1;
  if (command.type !== 'answer') return true;
  const others = pickedCards(state, seat, order)
    .map((id) => cardOf(state, id))
    .filter((card) => !isDish(card));
  return new Set(others.map(({ kind }) => kind)).size === others.length;
}
