import { ascending, type Chance, type Game, itemAt, range } from '@crumbtrail/engine';
import { tableSizes } from './table-sizes';

export interface PairingInput {
  /** Best standing first. */
  readonly players: readonly string[];
  readonly seats: Game['seats'];
  /** The players of each earlier match. */
  readonly earlier: readonly (readonly string[])[];
  /** Pairs that should not meet. */
  readonly apart: readonly (readonly [string, string])[];
}

/** One pair that should be apart outweighs all the repeats that a swap could mend. */
const APART_COST = 2 ** 20;
/** How many swaps the search may weigh, which bounds its time whatever the input. */
const MAX_TRIALS = 400_000;
/** How many random restarts in a row may fail to improve before the search gives up. */
const MAX_RESTARTS = 60;
const SWAPS_IN_A_RESTART = 3;

/**
 * Seats everybody, the leaders' table first. In order, it keeps blocked pairs apart, avoids repeats, and seats neighbours in
 * the standings together. It is a local search, from the tables that the standings alone would give.
 */
export function pairRound({ players, seats, earlier, apart }: PairingInput, chance: Chance): string[][] {
  const search = new SeatingSearch(tableSizes(players.length, seats), players.length);
  const rankOf = new Map(players.map((player, rank) => [player, rank]));
  const ranksIn = (group: readonly string[]): number[] => group.flatMap((player) => rankOf.get(player) ?? []);
  for (const group of earlier) search.addMeeting(ranksIn(group));
  for (const pair of apart) search.keepApart(ranksIn(pair));
  return search
    .run(chance)
    .map(ascending)
    .sort((one, other) => meanOf(one) - meanOf(other))
    .map((table) => table.map((rank) => itemAt(players, rank)));
}

/** `conflict` counts first. `spread` is the sum of squared distances in the standings from each table's mean. */
interface Cost {
  readonly conflict: number;
  readonly spread: number;
}

/** Players are named by their rank, from 0. */
class SeatingSearch {
  private tables: number[][];
  /** For each pair, the cost of seating them together. */
  private readonly costs: Int32Array;
  private trials = 0;

  constructor(
    sizes: readonly number[],
    private readonly count: number,
  ) {
    const ranks = range(count);
    this.tables = sizes.map((size) => ranks.splice(0, size));
    this.costs = new Int32Array(count * count);
  }

  /** Meetings cost 1, 3, 7 and so on, so that repeats are shared out. */
  addMeeting(group: readonly number[]): void {
    this.update(group, (cost) => Math.min(2 * cost + 1, APART_COST / 2 ** 8));
  }

  keepApart(pair: readonly number[]): void {
    this.update(pair, () => APART_COST);
  }

  run(chance: Chance): number[][] {
    this.descend(range(this.tables.length));
    let best = { tables: this.copy(), cost: this.total() };
    for (let failures = 0; failures < MAX_RESTARTS && this.trials < MAX_TRIALS; failures++) {
      const troubled = range(this.tables.length).filter((table) => this.conflictAt(itemAt(this.tables, table)) > 0);
      if (troubled.length === 0 || this.tables.length < 2) break;
      this.descend(this.shake(chance.pick(troubled), chance));
      const cost = this.total();
      if (isLess(cost, best.cost)) failures = -1;
      if (isLess(best.cost, cost)) this.tables = best.tables;
      best = { tables: this.copy(), cost: this.total() };
    }
    return this.tables;
  }

  /** Swaps players between these tables and others, and goes on from each table that changes, while that helps. */
  private descend(from: readonly number[]): void {
    const waiting = new Set(from);
    for (const table of waiting) {
      waiting.delete(table);
      const other = this.trials < MAX_TRIALS ? this.swapBest(table) : null;
      if (other !== null) waiting.add(table).add(other);
    }
  }

  /** Makes the best swap with the nearest table that offers a gain, and returns that table. */
  private swapBest(index: number): number | null {
    const table = itemAt(this.tables, index);
    // Only a conflict is worth looking far for.
    const reach = this.conflictAt(table) > 0 ? this.tables.length : 2;
    for (let distance = 1; distance <= reach; distance++) {
      for (const near of [index + distance, index - distance]) {
        const other = this.tables[near];
        if (other && this.swapIfBetter(table, other)) return near;
      }
    }
    return null;
  }

  private swapIfBetter(table: number[], other: number[]): boolean {
    let best: Cost & { seats?: [number, number] } = { conflict: 0, spread: 0 };
    const [sum, otherSum] = [meanOf(table) * table.length, meanOf(other) * other.length];
    table.forEach((one, seat) => {
      const own = this.costAmong(one, table, one);
      other.forEach((two, otherSeat) => {
        const before = own + this.costAmong(two, other, two);
        const conflict = this.costAmong(one, other, two) + this.costAmong(two, table, one) - before;
        // The sum of all squared ranks is fixed, so only each table's total matters.
        const shift = two - one;
        const spread = -shift * ((2 * sum + shift) / table.length - (2 * otherSum - shift) / other.length);
        if (isLess({ conflict, spread }, best)) best = { conflict, spread, seats: [seat, otherSeat] };
      });
    });
    this.trials += table.length * other.length;
    if (best.seats) swap(table, other, ...best.seats);
    return best.seats !== undefined;
  }

  /** Makes a few random swaps near a table, to get out of a dead end. Returns the tables that it changed. */
  private shake(index: number, chance: Chance): number[] {
    const near = range(this.tables.length).filter((other) => other !== index && Math.abs(other - index) <= 4);
    const changed = [index, ...range(SWAPS_IN_A_RESTART).map(() => chance.pick(near))];
    const table = itemAt(this.tables, index);
    for (const other of changed.slice(1).map((number) => itemAt(this.tables, number)))
      swap(table, other, chance.pick(range(table.length)), chance.pick(range(other.length)));
    return changed;
  }

  private costAmong(player: number, table: readonly number[], except: number): number {
    let cost = 0;
    for (const other of table) if (other !== except) cost += this.costs[player * this.count + other] ?? 0;
    return cost;
  }

  private conflictAt(table: readonly number[]): number {
    return table.reduce((cost, player) => cost + this.costAmong(player, table, player), 0) / 2;
  }

  private total(): Cost {
    let [conflict, spread] = [0, 0];
    for (const table of this.tables) {
      const mean = meanOf(table);
      conflict += this.conflictAt(table);
      for (const rank of table) spread += (rank - mean) ** 2;
    }
    return { conflict, spread };
  }

  private update(group: readonly number[], change: (cost: number) => number): void {
    for (const one of group)
      for (const other of group) {
        const cell = one * this.count + other;
        if (one !== other) this.costs[cell] = change(this.costs[cell] ?? 0);
      }
  }

  private copy(): number[][] {
    return this.tables.map((table) => [...table]);
  }
}

/** The margin keeps rounding from making a swap and its reverse both look like gains. */
function isLess(one: Cost, other: Cost): boolean {
  return one.conflict === other.conflict ? one.spread < other.spread - 1e-6 : one.conflict < other.conflict;
}

function swap(table: number[], other: number[], seat: number, otherSeat: number): void {
  [table[seat], other[otherSeat]] = [itemAt(other, otherSeat), itemAt(table, seat)];
}

function meanOf(ranks: readonly number[]): number {
  return ranks.reduce((total, rank) => total + rank, 0) / ranks.length;
}
