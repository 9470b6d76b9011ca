import { isOutage } from '@crumbtrail/postgres';
import { logError } from './log';

const RETRY_MS = { first: 1000, longest: 60_000 };

/** For a task that works through a list. An item that fails must not hold up the rest, so it waits, longer each time. */
export class RetryBackoff {
  private readonly failures = new Map<string, { readonly waitMs: number; readonly until: number }>();

  /** The items to leave out for now. */
  get waiting(): string[] {
    return [...this.failures].flatMap(([id, { until }]) => (until > performance.now() ? id : []));
  }

  /** Logs a failure. It throws only for an outage, which is no fault of the item's. */
  async attempt(id: string, work: () => Promise<void>): Promise<void> {
    try {
      await work();
      this.failures.delete(id);
    } catch (error) {
      if (isOutage(error)) throw error;
      const waitMs = Math.min(2 * (this.failures.get(id)?.waitMs ?? 0) || RETRY_MS.first, RETRY_MS.longest);
      this.failures.set(id, { waitMs, until: performance.now() + waitMs });
      logError(error);
    }
  }
}
