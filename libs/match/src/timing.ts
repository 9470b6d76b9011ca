import type { Game, Prompt } from '@crumbtrail/engine';
import { type Clock, timeFor } from '@crumbtrail/protocol';

export const FRIENDLY_CLOCK: Clock = { moveMs: 90_000, windowMs: 6000, sealed: false, botMs: 1300 };

export const RANKED_CLOCK: Clock = { ...FRIENDLY_CLOCK, moveMs: 30_000, windowMs: 4000, sealed: true };

/** A match with no running clock is abandoned after this long without a commit. */
export const DESERTED_AFTER_MS = 24 * 60 * 60 * 1000;

/** A node that is later than this for a deadline may have been frozen, so it renews the prompt. */
export const LATENESS_LIMIT_MS = 1000;

/** A commit that takes this long to store is recorded as a server delay, for disputes. */
export const SLOW_COMMIT_MS = 500;

const MAX_ALLOWANCE_MS = 250;
const BOT_PAUSE_SPREAD = 0.4;
const MIN_SEARCH_PAUSE_MS = 50;

/** The friendly clock with the host's overrides. Bots pause for at most half a window. */
export function resolveClock(overrides: Partial<Clock> = {}): Clock {
  const clock = { ...FRIENDLY_CLOCK, ...overrides };
  return { ...clock, botMs: Math.min(clock.botMs, Math.floor((clock.windowMs ?? Infinity) / 2)) };
}

/** The clock for one person alone with bots: no deadlines, and short bot pauses. */
export function untimed(clock: Clock, { briskBotMs = Infinity }: Game): Clock {
  return { moveMs: null, windowMs: null, sealed: false, botMs: Math.min(clock.botMs, briskBotMs) };
}

/** A window stays open a little past its deadline, so that a tap at the last instant still counts. */
export function closingTime(clock: Clock, kind: Prompt['kind'], deadline: number | null): number | null {
  if (deadline === null || kind === 'move') return deadline;
  return deadline + Math.min(Math.ceil((clock.windowMs ?? 0) / 10), MAX_ALLOWANCE_MS);
}

/** `spread` goes from 0 to 1. The pause never depends on a bot's cards, so it gives none away. */
export function botPause(clock: Clock, kind: Prompt['kind'], spread: number): number {
  const pause = clock.botMs * (1 + BOT_PAUSE_SPREAD * (2 * spread - 1));
  return Math.floor(Math.min(pause, (timeFor(clock, kind) ?? Infinity) / 2));
}

/** The shortest pause of a hard bot, so that it can search even when `botMs` is 0. */
export function minSearchPause(clock: Clock, kind: Prompt['kind']): number {
  return Math.floor(Math.min(MIN_SEARCH_PAUSE_MS, (timeFor(clock, kind) ?? Infinity) / 2));
}
