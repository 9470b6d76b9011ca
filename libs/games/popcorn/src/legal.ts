import { type CardId, cardOf, handOf, itemAt, PASS, type Seat, varieties } from '@crumbtrail/engine';
import type { CardCommand, Fuse, Play, PopcornCommand } from './commands';
import { choiceFor, isRecipe, refusalOf } from './refusals';
import { bucketOf, type PopcornState, rivalsOf } from './state';

/** Candidates go through the check that `decide` uses, so each rule is stated once. */
export function legal(state: PopcornState, seat: Seat): PopcornCommand[] {
  if (!state.waiting.includes(seat)) return [];
  return candidates(state, seat).filter((command) => refusalOf(state, seat, command) === null);
}

function candidates(state: PopcornState, seat: Seat): PopcornCommand[] {
  const hand = varieties(handOf(state, seat));
  switch (state.question) {
    case 'move': {
      const moves: PopcornCommand[] = [{ type: 'draw' }];
      for (const card of hand) for (const play of waysToPlay(state, seat, card)) moves.push(play);
      for (const fuse of fusions(state, seat)) moves.push(fuse);
      return moves;
    }
    case 'window': {
      const answers: PopcornCommand[] = [PASS];
      for (const card of hand) {
        const reaction = reactionWith(state, card);
        if (reaction) answers.push(reaction);
      }
      return answers;
    }
    case 'keep':
      return varieties(state.dug).map((card) => ({ type: 'keep', card }));
    case 'discard':
      return hand.map((card) => ({ type: 'discard', card }));
  }
}

export function waysToPlay(state: PopcornState, seat: Seat, card: CardId): Play[] {
  switch (choiceFor(cardOf(state, card))) {
    case 'target':
      return rivalsOf(state, seat).map((target) => ({ type: 'play', card, target }));
    case 'slot':
      return bucketOf(state, seat).map((_, slot) => ({ type: 'play', card, slot }));
    case 'take':
      return varieties(state.trash).map((take) => ({ type: 'play', card, take }));
    case null:
      return [{ type: 'play', card }];
  }
}

export function reactionWith(state: PopcornState, card: CardId): CardCommand | null {
  const { kind } = cardOf(state, card);
  if (kind === 'defence') return { type: 'defend', card };
  return kind === 'veto' || kind === 'counter' ? { type: kind, card } : null;
}

export function fusions(state: PopcornState, seat: Seat): Fuse[] {
  const bucket = bucketOf(state, seat);
  const found: Fuse[] = [];
  if (bucket.length < 2) return found;
  for (const fusion of varieties(state.menu)) {
    const { recipe, effect } = cardOf(state, fusion);
    for (let second = 1; second < bucket.length; second++) {
      const { card } = itemAt(bucket, second);
      if (card !== recipe[0] && card !== recipe[1]) continue;
      for (let first = 0; first < second; first++) {
        if (!isRecipe(recipe, itemAt(bucket, first).card, card)) continue;
        const slots = [first, second] as const;
        if (effect === 'scatter') found.push({ type: 'fuse', fusion, slots });
        else for (const target of rivalsOf(state, seat)) found.push({ type: 'fuse', fusion, slots, target });
      }
    }
  }
  return found;
}
