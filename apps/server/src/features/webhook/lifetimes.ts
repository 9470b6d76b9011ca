/** What could not be posted for this long is no longer news. */
export const NEWS_MS = 10 * 60 * 1000;
/** For this long after its end, a message still follows a void, a new name or an erasure. */
export const KEPT_MS = 60 * 60 * 1000;
/** A message is given up after this, if its subject never ends or the channel never takes its last edit. */
const LONGEST_KEPT_MS = 24 * KEPT_MS;
const REMOVAL_INTERVAL_MS = 60_000;

/** Clears away the subjects of a feature's messages once they need no more edits. */
export class Removal {
  private removedAt = -Infinity;

  constructor(private readonly remove: (endedBefore: number, openedBefore: number) => Promise<void>) {}

  /** It does nothing if it has lately run. While the channel is behind, what has ended is kept longer. */
  async runIfDue(now: number, isChannelUpToDate: boolean): Promise<void> {
    if (performance.now() - this.removedAt < REMOVAL_INTERVAL_MS) return;
    this.removedAt = performance.now();
    await this.remove(now - (isChannelUpToDate ? KEPT_MS : LONGEST_KEPT_MS), now - LONGEST_KEPT_MS);
  }
}
