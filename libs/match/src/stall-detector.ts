import { LATENESS_LIMIT_MS } from './timing';

const TICK_MS = 250;

/** Detects stalls: times when this node could not take commands, because the process froze or the store hung. */
export class StallDetector {
  private endedAt = -Infinity;
  private waitingSince = Infinity;
  private tickedAt = Infinity;
  private ticker: ReturnType<typeof setInterval> | undefined;

  /** When the latest stall ended, by `performance.now()`. During a stall it is the present time. */
  get lastAt(): number {
    return isLongAgo(Math.min(this.waitingSince, this.tickedAt)) ? performance.now() : this.endedAt;
  }

  start(): void {
    this.tickedAt = performance.now();
    this.ticker = setInterval(() => {
      this.endedAt = this.lastAt;
      this.tickedAt = performance.now();
    }, TICK_MS);
  }

  stop(): void {
    clearInterval(this.ticker);
  }

  /** Watches a read of the store for a stall. Only one read may be watched at a time. */
  async during<Result>(read: Promise<Result>): Promise<Result> {
    this.waitingSince = performance.now();
    try {
      return await read;
    } finally {
      this.endedAt = this.lastAt;
      this.waitingSince = Infinity;
    }
  }
}

function isLongAgo(time: number): boolean {
  return performance.now() - time > LATENESS_LIMIT_MS;
}
