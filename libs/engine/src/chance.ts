import { ascending, itemAt } from './lists';

/** A game's only source of randomness. Outcomes never depend on the order of the items passed in. */
export interface Chance {
  /** Returns the items shuffled, top first. `pile` names the shuffle, so that a scenario can script it. */
  shuffle<Item extends string | number>(pile: string, items: readonly Item[]): Item[];
  /** One of the items, of which there must be at least one. */
  pick<Item extends string | number>(items: readonly Item[]): Item;
}

const WORD_VALUES = 2 ** 32;

/** Unbiased shuffles and picks from a stream of 32-bit words. Stored matches depend on this exact algorithm. */
export function chanceFrom(nextWord: () => number): Chance {
  const below = (bound: number): number => {
    const unbiasedLimit = WORD_VALUES - (WORD_VALUES % bound);
    for (;;) {
      const word = nextWord();
      if (word < unbiasedLimit) return word % bound;
    }
  };
  return {
    shuffle(_pile, items) {
      const order = ascending(items);
      for (let last = order.length - 1; last > 0; last--) {
        const other = below(last + 1);
        const item = itemAt(order, other);
        order[other] = itemAt(order, last);
        order[last] = item;
      }
      return order;
    },
    pick(items) {
      if (items.length === 0) throw new RangeError('Nothing to pick from');
      return itemAt(ascending(items), below(items.length));
    },
  };
}

/** A fast, seeded, predictable generator: for bots and tests, never for dealing a real match. */
export function seededChance(seed: number): Chance {
  return chanceFrom(seededWords(seed));
}

/** The 32-bit words behind {@link seededChance}. */
export function seededWords(seed: number): () => number {
  let counter = scramble(seed);
  return () => scramble((counter = (counter + 0x9e3779b9) | 0));
}

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}
