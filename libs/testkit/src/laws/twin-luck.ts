import { type Chance, itemAt, range, seededChance } from '@crumbtrail/engine';
import type { Random } from './random';

export type Pair<Item> = readonly [Item, Item];

/** Two generators that agree, except for about this fraction of the picks and of the positions in each shuffle. */
export function twinLuck(share: number, random: Random): Pair<Chance> {
  const seed = random.word();
  const same = seededChance(seed);
  const nudged: Chance = {
    shuffle(pile, items) {
      const order = same.shuffle(pile, items);
      const places = range(order.length).filter(() => random.happens(share));
      const moved = random.some(places, places.length).map((place) => itemAt(order, place));
      places.forEach((place, index) => (order[place] = itemAt(moved, index)));
      return order;
    },
    pick(items) {
      const picked = same.pick(items);
      return random.happens(share) ? random.one(items) : picked;
    },
  };
  return [seededChance(seed), nudged];
}
