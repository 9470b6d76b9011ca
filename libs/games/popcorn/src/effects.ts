import { cardOf, handOf, itemAt, known, pileOf, type Seat } from '@crumbtrail/engine';
import { type Effect, fillsOwnBucket } from './cards';
import { nextCard, type Story } from './deck';
import { bucketOf, DIG_DEPTH, hasFreeSlot, type Move, pendingMove, rivalsOf } from './state';

/** P9 to P19: carries out the pending move. A dig that found cards stays pending until its player keeps one. */
export function resolveMove(story: Story): void {
  const move = pendingMove(story.state);
  const { seat, card } = move;
  const printed = cardOf(story.state, card);

  if (fillsOwnBucket(printed)) return story.emit({ type: 'BucketFilled', seat, card });
  if (move.slots) story.emit({ type: 'FusionCompleted', seat, card, slots: move.slots });

  const eventsBefore = story.events.length;
  if (printed.effect) effects[printed.effect]?.(story, move);
  if (story.events.length === eventsBefore) story.emit({ type: 'EffectFizzled', seat, card });
  if (story.state.move && story.state.dug.length === 0) story.emit({ type: 'CardSpent', seat, card });
}

/** Each emits nothing when there is nothing to affect (P19, P26). */
const effects: Partial<Record<Effect, (story: Story, move: Move) => void>> = {
  top(story, { seat, card, slot }) {
    const index = chosen(slot);
    story.emit({
      type: 'ToppingAdded',
      seat,
      card,
      slot: index,
      onto: itemAt(bucketOf(story.state, seat), index).card,
    });
  },
  burn(story, { card, target }) {
    const seat = chosen(target);
    if (hasFreeSlot(story.state, seat)) story.emit({ type: 'BucketFilled', seat, card });
  },
  spill(story, { target }) {
    trashSlot(story, chosen(target), bucketOf(story.state, chosen(target)).length - 1);
  },
  sweep(story, { seat, slot }) {
    trashSlot(story, seat, chosen(slot));
  },
  steal(story, { seat, target }) {
    const from = chosen(target);
    const hand = known(handOf(story.state, from));
    if (from !== seat && hand.length > 0) story.emit({ type: 'CardStolen', seat, from, card: story.chance.pick(hand) });
  },
  dig(story, { seat }) {
    while (story.state.dug.length < DIG_DEPTH) {
      const card = nextCard(story);
      if (card === null) break;
      story.emit({ type: 'CardDug', seat, card });
    }
    if (story.state.dug.length > 0) story.emit({ type: 'KeepAsked', seat });
  },
  salvage(story, { seat, take }) {
    story.emit({ type: 'CardSalvaged', seat, card: chosen(take) });
  },
  stall(story, { target }) {
    story.emit({ type: 'SeatStalled', seat: chosen(target) });
  },
  scatter(story, move) {
    for (const seat of rivalsOf(story.state, move.seat)) {
      const hand = known(handOf(story.state, seat));
      if (hand.length > 0) story.emit({ type: 'CardScattered', seat, card: story.chance.pick(hand) });
    }
  },
  peek(story, { seat, target }) {
    const cards = known(handOf(story.state, chosen(target)));
    if (cards.length > 0) story.emit({ type: 'HandPeeked', seat, target: chosen(target), cards });
  },
  swap(story, { seat, target }) {
    const gave = pileOf(known(handOf(story.state, seat)));
    const got = pileOf(known(handOf(story.state, chosen(target))));
    story.emit({ type: 'HandsSwapped', seat, target: chosen(target), gave, got });
  },
  bounce(story, { target }) {
    const seat = chosen(target);
    const bucket = bucketOf(story.state, seat);
    const slot = bucket.findLastIndex(({ card }) => cardOf(story.state, card).kind === 'flavour');
    if (slot >= 0) story.emit({ type: 'FlavourBounced', seat, slot, ...itemAt(bucket, slot) });
  },
};

function trashSlot(story: Story, seat: Seat, slot: number): void {
  const contents = bucketOf(story.state, seat)[slot];
  if (contents) story.emit({ type: 'SlotTrashed', seat, slot, ...contents });
}

/** A choice that the move could not have been accepted without. */
function chosen<Choice>(choice: Choice | undefined): Choice {
  if (choice === undefined) throw new Error('The pending move lacks a choice that its card needs');
  return choice;
}
