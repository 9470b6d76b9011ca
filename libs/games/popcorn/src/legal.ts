import { type CardId, cardOf, distinct, handOf, known, PASS, range, type Seat } from '@crumbtrail/engine';
import type { CardCommand, Fuse, Play, PopcornCommand } from './commands';
import { choiceFor, refusalOf } from './refusals';
import { bucketOf, type PopcornState, rivalsOf } from './state';

/** Candidates go through the check that `decide` uses, so each rule is stated once. */
export function legal(state: PopcornState, seat: Seat): PopcornCommand[] {
  if (!state.waiting.includes(seat)) return [];
  return candidates(state, seat).filter((command) => refusalOf(state, seat, command) === null);
}

function candidates(state: PopcornState, seat: Seat): PopcornCommand[] {
  const hand = distinct(known(handOf(state, seat)));
  switch (state.question) {
    case 'move':
      return [{ type: 'draw' }, ...hand.flatMap((card) => waysToPlay(state, seat, card)), ...fusions(state, seat)];
    case 'window':
      return [PASS, ...hand.flatMap((card) => reactionWith(state, card) ?? [])];
    case 'keep':
      return distinct(known(state.dug)).map((card) => ({ type: 'keep', card }));
    case 'discard':
      return hand.map((card) => ({ type: 'discard', card }));
  }
}

export function waysToPlay(state: PopcornState, seat: Seat, card: CardId): Play[] {
  const play: Play = { type: 'play', card };
  switch (choiceFor(cardOf(state, card))) {
    case 'target':
      return rivalsOf(state, seat).map((target) => ({ ...play, target }));
    case 'slot':
      return bucketOf(state, seat).map((_, slot) => ({ ...play, slot }));
    case 'take':
      return distinct(state.trash).map((take) => ({ ...play, take }));
    case null:
      return [play];
  }
}

export function reactionWith(state: PopcornState, card: CardId): CardCommand | null {
  const { kind } = cardOf(state, card);
  if (kind === 'defence') return { type: 'defend', card };
  return kind === 'veto' || kind === 'counter' ? { type: kind, card } : null;
}

export function fusions(state: PopcornState, seat: Seat): Fuse[] {
  const held = bucketOf(state, seat).map((slot) => slot.card);
  const pairs = range(held.length).flatMap((second) => range(second).map((first) => [first, second] as const));
  return distinct(state.menu).flatMap((fusion) => {
    const { recipe, effect } = cardOf(state, fusion);
    if (!recipe.every((flavour) => held.includes(flavour))) return [];
    return pairs.flatMap((slots) => {
      const fuse: Fuse = { type: 'fuse', fusion, slots };
      return effect === 'scatter' ? [fuse] : rivalsOf(state, seat).map((target) => ({ ...fuse, target }));
    });
  });
}
