const MINUTE_MS = 60_000;

export const LEAVING_REMEMBERED_MS = 24 * 60 * MINUTE_MS;

/** The wait, indexed by the number of ranked matches left in the last day. The first costs nothing. */
const WAITS_MS = [0, 0, 5 * MINUTE_MS, 15 * MINUTE_MS, 60 * MINUTE_MS];

/** When someone who left ranked matches at these times may queue again; null if they may now. */
export function coolingOffUntil(leftAt: readonly number[], now: number): number | null {
  const recent = leftAt.filter((at) => at > now - LEAVING_REMEMBERED_MS);
  const until = Math.max(0, ...recent) + (WAITS_MS[Math.min(recent.length, WAITS_MS.length - 1)] ?? 0);
  return recent.length > 1 && until > now ? until : null;
}
