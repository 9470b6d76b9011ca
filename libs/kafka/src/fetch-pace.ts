const EAGER_FOR_MS = 30_000;
const LAZY_INTERVAL_MS = 200;

/**
 * A fetch costs as much as decoding dozens of messages. So a node that has lately had no use for any commit lets them gather
 * between fetches. The first that it does want is then late by at most the interval, and the rest are not.
 */
export class FetchPace {
  private wantedAt = -Infinity;
  private fetchedAt = -Infinity;

  noteFetch(): void {
    this.fetchedAt = performance.now();
  }

  noteWantedCommit(): void {
    this.wantedAt = performance.now();
  }

  /** How long to hold the next fetch back. */
  get waitMs(): number {
    const now = performance.now();
    return now - this.wantedAt < EAGER_FOR_MS ? 0 : Math.max(0, this.fetchedAt + LAZY_INTERVAL_MS - now);
  }
}
