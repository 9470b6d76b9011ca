import type { CardSchema } from '@crumbtrail/engine';
import type { Effect, Kind, PopcornCard } from './cards';
import { STARTING_HAND } from './state';

const MOST_SEATS = 6;

const kinds: Record<Kind, (Effect | null)[]> = {
  flavour: [null],
  vip: ['fill', 'rare-flavour', 'salvage'],
  attack: ['burn', 'spill', 'steal'],
  defence: ['extinguish', 'deflect'],
  action: ['top', 'dig', 'sweep'],
  veto: [null],
  counter: [null],
  fusion: ['steal', 'spill', 'stall', 'scatter', 'peek', 'swap', 'bounce'],
};

/** Only what ends up in a bucket can score. */
const SCORING_EFFECTS: readonly (string | null)[] = ['fill', 'rare-flavour', 'burn', 'top'];

export const cardSchema: CardSchema<PopcornCard> = {
  kinds,
  numbers: [{ name: 'points', most: 20 }],
  links: [
    // Each fusion that a bucket can make is a command for every pair of slots and every rival.
    { name: 'recipe', kind: 'flavour', size: 2, sharedBy: 3 },
    { name: 'answers', kind: 'veto', size: 1 },
  ],
  floors: [
    { kinds: Object.keys(kinds).filter((kind) => kind !== 'fusion'), least: STARTING_HAND * MOST_SEATS },
    { kinds: ['flavour'], least: 1 },
  ],
  // Each salvage in a hand is a command for every different card in the trash.
  ceilings: [{ column: 'effect', value: 'salvage', most: 2 }],
  columnsOf(kind, effect) {
    if (kind === 'fusion') return ['points', 'recipe'];
    if (kind === 'counter') return ['answers'];
    return kind === 'flavour' || SCORING_EFFECTS.includes(effect) ? ['points'] : [];
  },
  toCard: ({ id, kind, count, numbers, effect, links, names, fromRulebook }) => ({
    id,
    kind: kind as Kind,
    count,
    points: numbers.points ?? 0,
    effect: effect as Effect | null,
    recipe: links.recipe ?? [],
    answers: links.answers?.[0] ?? null,
    names,
    fromRulebook,
  }),
  toRow: ({ points, recipe, answers, ...rest }) => ({
    ...rest,
    numbers: { points },
    links: { recipe, answers: answers === null ? [] : [answers] },
  }),
};
