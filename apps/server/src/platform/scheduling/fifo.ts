/** A queue whose cost for each item stays the same however long it grows, unlike that of `Array.shift`. */
export class Fifo<Item> {
  private arriving: Item[] = [];
  private leaving: Item[] = [];

  get length(): number {
    return this.arriving.length + this.leaving.length;
  }

  get isEmpty(): boolean {
    return this.length === 0;
  }

  push(item: Item): void {
    this.arriving.push(item);
  }

  shift(): Item | undefined {
    if (this.leaving.length === 0) [this.leaving, this.arriving] = [this.arriving.reverse(), this.leaving];
    return this.leaving.pop();
  }
}
