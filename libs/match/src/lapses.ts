import { LATENESS_LIMIT_MS } from './timing';

const TICK_MS = 250;

/** Notices when this node could not have taken a command, though nothing failed: it was frozen, or the store hung. */
export class Lapses {
  private endedAt = 0;
  private waitingSince = Infinity;
  private tickedAt = Infinity;
  private ticker: ReturnType<typeof setInterval> | undefined;

  /** The last moment of the latest one; 0 if there has been none. */
  get lastAt(): number {
    return isLongAgo(Math.min(this.waitingSince, this.tickedAt)) ? Date.now() : this.endedAt;
  }

  start(): void {
    this.tickedAt = Date.now();
    this.ticker = setInterval(() => {
      this.endedAt = this.lastAt;
      this.tickedAt = Date.now();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.ticker);
  }

  /** Times a read of the store, one at a time. */
  async during<Result>(read: Promise<Result>): Promise<Result> {
    this.waitingSince = Date.now();
    try {
      return await read;
    } finally {
      this.endedAt = this.lastAt;
      this.waitingSince = Infinity;
    }
  }
}

function isLongAgo(time: number): boolean {
  return Date.now() - time > LATENESS_LIMIT_MS;
}
