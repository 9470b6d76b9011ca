import type { PromptTime } from '@crumbtrail/protocol';

/** A match with no running clock is abandoned after this long without a commit. */
export const DESERTED_AFTER_MS = 24 * 60 * 60 * 1000;

/** A node that is later than this for a deadline may have been frozen, so it renews the prompt. */
export const LATENESS_LIMIT_MS = 1000;

/** A node whose clock is ahead of another's by less than this takes no time from that node's players. */
export const CLOCK_SKEW_LIMIT_MS = 3000;

/** A commit that takes this long to store is recorded as a server delay, for disputes. */
export const SLOW_COMMIT_MS = 500;

const MAX_ALLOWANCE_MS = 250;
const BOT_PAUSE_SPREAD = 0.4;
const MIN_SEARCH_PAUSE_MS = 50;

/** A window stays open a little past its deadline, so that a tap at the last instant still counts. */
export function closingTime({ kind, timeMs }: PromptTime, deadline: number | null): number | null {
  if (deadline === null || kind === 'move') return deadline;
  return deadline + Math.min(Math.ceil((timeMs ?? 0) / 10), MAX_ALLOWANCE_MS);
}

/** `spread` goes from 0 to 1. The pause never depends on a bot's cards, so it gives none away. */
export function botPause(botMs: number, { timeMs }: PromptTime, spread: number): number {
  const pause = botMs * (1 + BOT_PAUSE_SPREAD * (2 * spread - 1));
  return Math.floor(Math.min(pause, (timeMs ?? Infinity) / 2));
}

/** The shortest pause of a hard bot, so that it can search even when `botMs` is 0. */
export function minSearchPause({ timeMs }: PromptTime): number {
  return Math.floor(Math.min(MIN_SEARCH_PAUSE_MS, (timeMs ?? Infinity) / 2));
}
