import { type Chance, chanceFrom, itemAt, range, seededWords } from '@crumbtrail/engine';

/** The laws' own seeded generator, separate from a match's luck. */
export class Random {
  readonly word: () => number;
  readonly chance: Chance;

  constructor(seed: number) {
    // Inverted, so that this generator and the match's luck get different streams from one seed.
    this.word = seededWords(~seed);
    this.chance = chanceFrom(this.word);
  }

  one<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.word() % items.length);
  }

  /** At most `count` of the items, in any order. */
  some<Item>(items: readonly Item[], count: number): Item[] {
    const order = this.chance.shuffle('some', range(items.length));
    return order.slice(0, count).map((index) => itemAt(items, index));
  }

  happens(likelihood: number): boolean {
    return this.word() < likelihood * 2 ** 32;
  }
}
