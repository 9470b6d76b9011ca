const MINUTE_MS = 60_000;

export const LEAVING_REMEMBERED_MS = 24 * 60 * MINUTE_MS;

/** The waits after the first, second and later ranked matches left in the last day. */
const LEAVING_MINUTES = [0, 5, 15, 60];
/** Likewise for ready checks. The first outlasts the wait for a smaller group, so that the others are matched meanwhile. */
const DECLINING_MINUTES = [0.5, 2, 5, 15, 60];

/** When someone who left ranked matches at these times may queue again; null if they may now. */
export function coolingOffUntil(leftAt: readonly number[], now: number): number | null {
  return endOfWait(LEAVING_MINUTES, leftAt, now);
}

/** The same, for someone who declined or missed ready checks at these times. */
export function declinerWaitsUntil(declinedAt: readonly number[], now: number): number | null {
  return endOfWait(DECLINING_MINUTES, declinedAt, now);
}

function endOfWait(minutes: readonly number[], times: readonly number[], now: number): number | null {
  const recent = times.filter((at) => at > now - LEAVING_REMEMBERED_MS);
  const waitMs = (minutes[Math.min(recent.length, minutes.length) - 1] ?? 0) * MINUTE_MS;
  const until = Math.max(0, ...recent) + waitMs;
  return waitMs > 0 && until > now ? until : null;
}
