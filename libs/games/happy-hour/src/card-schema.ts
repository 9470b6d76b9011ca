import type { CardSchema } from '@crumbtrail/engine';
import { COURSES, type Effect, type HappyHourCard, type Kind } from './cards';
import { byOrgan, ORGAN_LIMIT, ORGANS } from './organs';
import { CARDS_DEALT } from './state';

const MOST_SEATS = 6;
const DISH_KINDS: readonly string[] = [...COURSES, 'portion'];

const kinds: Record<Kind, (Effect | null)[]> = {
  main: [null, 'banquet', 'irresistible'],
  portion: [null, 'irresistible'],
  side: [null, 'irresistible'],
  drink: [null, 'irresistible'],
  dessert: [null, 'irresistible'],
  water: [null],
  friend: [null],
  salad: [null],
  remedy: ['purge', 'shield-heart', 'shield-liver', 'shield-stomach'],
};

export const cardSchema: CardSchema<HappyHourCard> = {
  kinds,
  numbers: [{ name: 'points', most: 20 }, ...ORGANS.map((name) => ({ name, most: ORGAN_LIMIT }))],
  links: [],
  floors: [
    { kinds: [...DISH_KINDS, 'water', 'friend'], least: CARDS_DEALT * MOST_SEATS },
    { kinds: DISH_KINDS, least: 1 },
    { kinds: ['salad'], least: MOST_SEATS },
  ],
  // Every choice of up to three remedies is a command.
  ceilings: [{ column: 'kind', value: 'remedy', most: 8 }],
  columnsOf(kind) {
    if (kind === 'remedy') return ORGANS;
    return DISH_KINDS.includes(kind) ? ['points', ...ORGANS] : [];
  },
  toCard: ({ id, kind, count, numbers, effect, names, fromRulebook }) => ({
    id,
    kind: kind as Kind,
    count,
    points: numbers.points ?? 0,
    damage: byOrgan((organ) => numbers[organ] ?? 0),
    effect: effect as Effect | null,
    names,
    fromRulebook,
  }),
  toRow: ({ points, damage, ...rest }) => ({ ...rest, numbers: { points, ...damage }, links: {} }),
};
