/** What could not be posted for this long is no longer news. */
export const NEWS_MS = 10 * 60 * 1000;
/** For this long after its end, a message still follows a void, a new name or an erasure. */
export const KEPT_MS = 60 * 60 * 1000;
/** A message is given up after this, if its subject never ends or the channel never takes its last edit. */
export const LONGEST_KEPT_MS = 24 * KEPT_MS;
export const REMOVAL_INTERVAL_MS = 60_000;
