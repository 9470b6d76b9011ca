import { itemAt, type Rng, seededWords } from '@crumbtrail/engine';

export class SeededRng implements Rng {
  private readonly nextWord: () => number;

  constructor(seed: number) {
    this.nextWord = seededWords(seed);
  }

  fraction(): number {
    return this.nextWord() / 2 ** 32;
  }

  pick<Item>(items: readonly Item[]): Item {
    return itemAt(items, Math.floor(this.fraction() * items.length));
  }

  shuffle<Item>(_pile: string, items: readonly Item[]): Item[] {
    const order: Item[] = [];
    for (const item of items) {
      const place = Math.floor(this.fraction() * (order.length + 1));
      order.push(order[place] ?? item);
      order[place] = item;
    }
    return order;
  }
}
