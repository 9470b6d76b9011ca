import { type Chance, chanceFrom, itemAt, range, seededWords } from '@crumbtrail/engine';

/** The kit's own seeded choices, which have nothing to do with a match's luck. */
export class Dice {
  readonly word: () => number;
  readonly chance: Chance;

  constructor(seed: number) {
    // Inverted, so that the dice and the luck of one seed are different streams.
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
