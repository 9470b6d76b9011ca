import { type CardId, type Draft, merged, replaceAt, type Seat, updateAt } from '@crumbtrail/engine';
import { bucketOf, cardsIn, type PopcornState, type Slot } from './state';

export function addToTrash(draft: Draft<PopcornState>, cards: readonly CardId[]): void {
  draft.trash = merged(draft.trash, cards);
}

export function addToBucket(draft: Draft<PopcornState>, seat: Seat, card: CardId): void {
  setBucket(draft, seat, [...bucketOf(draft, seat), { card, toppings: [] }]);
}

export function addTopping(draft: Draft<PopcornState>, seat: Seat, slot: number, topping: CardId): void {
  const topped = updateAt(bucketOf(draft, seat), slot, ({ card, toppings }) => ({
    card,
    toppings: merged(toppings, [topping]),
  }));
  setBucket(draft, seat, topped);
}

export function removeSlots(draft: Draft<PopcornState>, seat: Seat, slots: readonly number[]): void {
  const staying = bucketOf(draft, seat).filter((_, index) => !slots.includes(index));
  setBucket(draft, seat, staying);
}

export function trashSlots(draft: Draft<PopcornState>, seat: Seat, slots: readonly number[]): void {
  bucketOf(draft, seat).forEach((slot, index) => {
    if (slots.includes(index)) addToTrash(draft, cardsIn(slot));
  });
  removeSlots(draft, seat, slots);
}

function setBucket(draft: Draft<PopcornState>, seat: Seat, bucket: readonly Slot[]): void {
  draft.buckets = replaceAt(draft.buckets, seat, bucket);
}
