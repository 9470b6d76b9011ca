import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;
/** Only a failing test waits this long, so it can be generous to a busy machine. */
const PATIENCE_MS = 90_000;

type Nothing = false | null | undefined;

/** Asks until `look` finds something, and returns that. An error from `look` ends the wait at once. */
export async function waitFor<Found>(
  what: string,
  look: () => Found | Nothing | Promise<Found | Nothing>,
  patienceMs = PATIENCE_MS,
): Promise<Found> {
  const giveUpAt = performance.now() + patienceMs;
  for (;;) {
    const found = await look();
    if (found !== false && found !== null && found !== undefined) return found;
    if (performance.now() > giveUpAt) throw new Error(`Gave up waiting for ${what}`);
    await sleep(POLL_MS);
  }
}
