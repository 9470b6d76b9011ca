import { type CardId, cardOf, itemAt, type Seat } from '@crumbtrail/engine';
import { countsAsFlavour, fillsOwnBucket, type PopcornCard } from '../cards';
import {
  bucketOf,
  FLAVOURS_TO_WIN,
  flavoursOf,
  type Move,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
  type Slot,
  slotPoints,
} from '../state';

export function holds(bucket: readonly Slot[], card: CardId | undefined): boolean {
  return bucket.some((slot) => slot.card === card);
}

export function isNewFlavour(bucket: readonly Slot[], card: PopcornCard): boolean {
  return countsAsFlavour(card) && !holds(bucket, card.id);
}

/** The flavours that would each let this bucket fuse. */
export function missingHalves(state: PopcornState, bucket: readonly Slot[]): CardId[] {
  const halves: CardId[] = [];
  let previous: CardId | undefined;
  for (const fusion of state.menu) {
    if (fusion === previous) continue;
    previous = fusion;
    const { recipe } = cardOf(state, fusion);
    if (holds(bucket, recipe[0])) halves.push(itemAt(recipe, 1));
    if (holds(bucket, recipe[1])) halves.push(itemAt(recipe, 0));
  }
  return halves;
}

/** The points that a move adds to its player's bucket. */
export function gainOf(state: PopcornState, seat: Seat, card: PopcornCard, slots?: readonly number[]): number {
  if (!slots) return fillsOwnBucket(card) || card.effect === 'top' ? card.points : 0;
  const bucket = bucketOf(state, seat);
  return slots.reduce((gain, slot) => gain - slotPoints(state, itemAt(bucket, slot)), card.points);
}

export function wouldWin(state: PopcornState, { seat, card: id, slots }: Move): boolean {
  const card = cardOf(state, id);
  if (pointsOf(state, seat) + gainOf(state, seat, card, slots) >= POINTS_TO_WIN) return true;
  return !slots && isNewFlavour(bucketOf(state, seat), card) && flavoursOf(state, seat) === FLAVOURS_TO_WIN - 1;
}

/** From 0 for an empty bucket to 1 for a win. */
export function nearness(state: PopcornState, seat: Seat): number {
  const flavours = flavoursOf(state, seat);
  const byFlavours = flavours === bucketOf(state, seat).length ? flavours / FLAVOURS_TO_WIN : 0;
  return Math.max(pointsOf(state, seat) / POINTS_TO_WIN, byFlavours);
}
