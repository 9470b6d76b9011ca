import { type CardId, type Seat, updateAt } from '@crumbtrail/engine';
import { bucketOf, cardsIn, type PopcornState, type Slot } from './state';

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
