import { cardOf, handOf, itemAt, known, pileOf, type Seat } from '@crumbtrail/engine';
import { type Effect, fillsOwnBucket } from './cards';
import { type Builder, nextCard } from './deck';
import { bucketOf, DIG_DEPTH, hasFreeSlot, type Move, pendingMove, rivalsOf } from './state';

/** P9 to P19: carries out the pending move. A dig that found cards stays pending until its player keeps one. */
export function resolveMove(builder: Builder): void {
  const move = pendingMove(builder.state);
  const { seat, card } = move;
  const printed = cardOf(builder.state, card);

  if (fillsOwnBucket(printed)) return builder.emit({ type: 'BucketFilled', seat, card });
  if (move.slots) builder.emit({ type: 'FusionCompleted', seat, card, slots: move.slots });

  const eventsBefore = builder.events.length;
  if (printed.effect) effects[printed.effect]?.(builder, move);
  if (builder.events.length === eventsBefore) builder.emit({ type: 'EffectFizzled', seat, card });
  if (builder.state.move && builder.state.dug.length === 0) builder.emit({ type: 'CardSpent', seat, card });
}

/** Each emits nothing when there is nothing to affect (P19, P26). */
const effects: Partial<Record<Effect, (builder: Builder, move: Move) => void>> = {
  top(builder, { seat, card, slot }) {
    const index = chosen(slot);
    builder.emit({
      type: 'ToppingAdded',
      seat,
      card,
      slot: index,
      onto: itemAt(bucketOf(builder.state, seat), index).card,
    });
  },
  burn(builder, { card, target }) {
    const seat = chosen(target);
    if (hasFreeSlot(builder.state, seat)) builder.emit({ type: 'BucketFilled', seat, card });
  },
  spill(builder, { target }) {
    trashSlot(builder, chosen(target), bucketOf(builder.state, chosen(target)).length - 1);
  },
  sweep(builder, { seat, slot }) {
    trashSlot(builder, seat, chosen(slot));
  },
  steal(builder, { seat, target }) {
    const from = chosen(target);
    const hand = known(handOf(builder.state, from));
    if (from !== seat && hand.length > 0)
      builder.emit({ type: 'CardStolen', seat, from, card: builder.chance.pick(hand) });
  },
  dig(builder, { seat }) {
    while (builder.state.dug.length < DIG_DEPTH) {
      const card = nextCard(builder);
      if (card === null) break;
      builder.emit({ type: 'CardDug', seat, card });
    }
    if (builder.state.dug.length > 0) builder.emit({ type: 'KeepAsked', seat });
  },
  salvage(builder, { seat, take }) {
    builder.emit({ type: 'CardSalvaged', seat, card: chosen(take) });
  },
  stall(builder, { target }) {
    builder.emit({ type: 'SeatStalled', seat: chosen(target) });
  },
  scatter(builder, move) {
    for (const seat of rivalsOf(builder.state, move.seat)) {
      const hand = known(handOf(builder.state, seat));
      if (hand.length > 0) builder.emit({ type: 'CardScattered', seat, card: builder.chance.pick(hand) });
    }
  },
  peek(builder, { seat, target }) {
    const cards = known(handOf(builder.state, chosen(target)));
    if (cards.length > 0) builder.emit({ type: 'HandPeeked', seat, target: chosen(target), cards });
  },
  swap(builder, { seat, target }) {
    const gave = pileOf(known(handOf(builder.state, seat)));
    const got = pileOf(known(handOf(builder.state, chosen(target))));
    builder.emit({ type: 'HandsSwapped', seat, target: chosen(target), gave, got });
  },
  bounce(builder, { target }) {
    const seat = chosen(target);
    const bucket = bucketOf(builder.state, seat);
    const slot = bucket.findLastIndex(({ card }) => cardOf(builder.state, card).kind === 'flavour');
    if (slot >= 0) builder.emit({ type: 'FlavourBounced', seat, slot, ...itemAt(bucket, slot) });
  },
};

function trashSlot(builder: Builder, seat: Seat, slot: number): void {
  const contents = bucketOf(builder.state, seat)[slot];
  if (contents) builder.emit({ type: 'SlotTrashed', seat, slot, ...contents });
}

/** A choice that the move could not have been accepted without. */
function chosen<Choice>(choice: Choice | undefined): Choice {
  if (choice === undefined) throw new Error('The pending move lacks a choice that its card needs');
  return choice;
}
