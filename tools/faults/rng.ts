import { itemAt, range, seededChance, seededWords } from '@crumbtrail/engine';

/** A seeded random generator. Each actor has its own, so that its choices do not depend on the others' timing. */
export class Rng {
  private readonly nextWord: () => number;

  constructor(seed: number) {
    this.nextWord = seededWords(seed);
  }

  fork(): Rng {
    return new Rng(this.nextWord());
  }

  between(least: number, most: number): number {
    return least + (this.nextWord() % (most - least + 1));
  }

  oneIn(odds: number): boolean {
    return this.between(1, odds) === 1;
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, this.between(0, items.length - 1));
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const order = seededChance(this.nextWord()).shuffle('items', range(items.length));
    return order.map((index) => itemAt(items, index));
  }
}
