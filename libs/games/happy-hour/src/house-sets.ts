import { revisedSet } from '@crumbtrail/engine';
import type { HappyHourCard } from './cards';
import released from './house-cards.json';
import { byOrgan, type Damage } from './organs';

export const firstSet = released as readonly HappyHourCard[];

const harm = (amounts: Partial<Damage>): Damage => byOrgan((organ) => amounts[organ] ?? 0);

/**
 * At a large table each seat is seldom invited, so there are more cards that bring others in. The sides, which pile up
 * with every diner, now reach the star, and pay well for the risk.
 */
export const secondSet = revisedSet(firstSet, {
  pizza: { points: 4, damage: harm({ heart: 2, stomach: 2 }) },
  feijoada: { count: 2, points: 5 },
  picanha: { count: 2, damage: harm({ heart: 3 }) },
  'x-tudo': { count: 2 },
  'figado-acebolado': { count: 2 },
  calabresa: { count: 6, damage: harm({ heart: 2 }) },
  pastel: { count: 6, damage: harm({ stomach: 2 }) },
  bacon: { count: 5, points: 3, damage: harm({ heart: 2, star: 1 }) },
  torresmo: { points: 3, damage: harm({ heart: 2, stomach: 1 }) },
  pimenta: { points: 5, damage: harm({ star: 2 }) },
  'ovo-colorido': { points: 2, damage: harm({ stomach: 2 }) },
  vinagrete: { count: 2, damage: harm({ stomach: 1 }) },
  cachaca: { points: 4, damage: harm({ liver: 3, star: 1 }) },
  brigadeiro: { count: 3, points: 1 },
  water: { count: 4 },
  friend: { count: 6 },
});
