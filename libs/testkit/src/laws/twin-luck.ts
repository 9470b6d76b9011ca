import { type Chance, itemAt, range, seededChance } from '@crumbtrail/engine';
import type { Dice } from './dice';

export type Pair<Item> = readonly [Item, Item];

/** Two runs of luck that agree, but for about this share of the picks and of the places in each shuffle. */
export function twinLuck(share: number, dice: Dice): Pair<Chance> {
  const seed = dice.word();
  const same = seededChance(seed);
  const nudged: Chance = {
    shuffle(pile, items) {
      const order = same.shuffle(pile, items);
      const places = range(order.length).filter(() => dice.happens(share));
      const moved = dice.some(places, places.length).map((place) => itemAt(order, place));
      places.forEach((place, index) => (order[place] = itemAt(moved, index)));
      return order;
    },
    pick(items) {
      const picked = same.pick(items);
      return dice.happens(share) ? dice.one(items) : picked;
    },
  };
  return [seededChance(seed), nudged];
}
