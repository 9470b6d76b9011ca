import { type CardId, hidden, isPrivy, type Seat, updateAt, without } from '@crumbtrail/engine';
import type { Pile } from './events';
import { bucketOf, cardsIn, handOf, type PopcornState, type Secret, type Slot } from './state';

export function secretsOf({ count, cards }: Pile): readonly Secret[] {
  return cards ?? hidden(count);
}

/** Another seat's hand stays all nulls, even where an event named one of its cards. */
export function setHand(state: PopcornState, seat: Seat, hand: readonly Secret[]): PopcornState {
  const pictured = isPrivy(state.viewer, seat) ? hand.toSorted() : hidden(hand.length);
  return { ...state, hands: state.hands.with(seat, pictured) };
}

export function addToHand(state: PopcornState, seat: Seat, card: Secret): PopcornState {
  return setHand(state, seat, [...handOf(state, seat), card]);
}

export function takeFromHand(state: PopcornState, seat: Seat, card: Secret): PopcornState {
  return setHand(state, seat, without(handOf(state, seat), isPrivy(state.viewer, seat) ? card : null));
}

export function takeFromDeck(state: PopcornState, count: number): PopcornState {
  return { ...state, deck: state.deck.slice(count) };
}

export function addToTrash(state: PopcornState, ...cards: readonly CardId[]): PopcornState {
  return { ...state, trash: [...state.trash, ...cards].sort() };
}

export function changeBucket(
  state: PopcornState,
  seat: Seat,
  change: (bucket: readonly Slot[]) => readonly Slot[],
): PopcornState {
  return { ...state, buckets: updateAt(state.buckets, seat, change) };
}

export function addToBucket(state: PopcornState, seat: Seat, card: CardId): PopcornState {
  return changeBucket(state, seat, (bucket) => [...bucket, { card, toppings: [] }]);
}

export function removeSlots(state: PopcornState, seat: Seat, slots: readonly number[]): PopcornState {
  return changeBucket(state, seat, (bucket) => bucket.filter((_, index) => !slots.includes(index)));
}

export function trashSlots(state: PopcornState, seat: Seat, slots: readonly number[]): PopcornState {
  const leaving = bucketOf(state, seat).filter((_, index) => slots.includes(index));
  return addToTrash(removeSlots(state, seat, slots), ...leaving.flatMap(cardsIn));
}
