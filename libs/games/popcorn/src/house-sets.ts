import { revisedSet } from '@crumbtrail/engine';
import type { PopcornCard } from './cards';
import released from './house-cards.json';

export const firstSet = released as readonly PopcornCard[];

/**
 * Mega Portion becomes a topping, so it needs a flavour and is lost with it. More toppings and counters, and fewer
 * cards that clog or unclog a bucket, make a match shorter.
 */
export const secondSet = revisedSet(firstSet, {
  salted: { count: 4 },
  caramel: { count: 4 },
  'mega-portion': { kind: 'action', effect: 'top' },
  'burnt-popcorn': { count: 4 },
  'butter-extinguisher': { count: 2 },
  'butter-smear': { count: 4 },
  drizzle: { count: 3 },
  sprinkles: { count: 3 },
  'ushers-broom': { count: 2 },
  'oh-come-on': { count: 4 },
  'yes-in-this-one': { count: 4 },
});
