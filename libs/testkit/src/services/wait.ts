import { setTimeout as sleep } from 'node:timers/promises';

/** Most waits are short, and a long one should not take CPU from what it waits for. */
const POLL_MS = { first: 2, longest: 60 };
/** Only a failing test waits this long, so it can be generous to a busy machine. */
const TIMEOUT_MS = 90_000;

type Nothing = false | null | undefined;

/** Polls until `check` returns something, and returns that. An error from `check` ends the wait at once. */
export async function waitFor<Found>(
  what: string,
  check: () => Found | Nothing | Promise<Found | Nothing>,
  timeoutMs = TIMEOUT_MS,
): Promise<Found> {
  const giveUpAt = performance.now() + timeoutMs;
  for (let pollMs = POLL_MS.first; ; pollMs = Math.min(pollMs * 1.5, POLL_MS.longest)) {
    const found = await check();
    if (found !== false && found !== null && found !== undefined) return found;
    if (performance.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}`);
    await sleep(pollMs);
  }
}
