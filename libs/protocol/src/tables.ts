import type { Clock } from './routes/tables';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;
/** Public tables are listed. Anyone with its id may see an unlisted one, and only those given its key a private one. */
export const VISIBILITIES = ['public', 'unlisted', 'private'] as const;

export type BotLevel = (typeof BOT_LEVELS)[number];
export type Visibility = (typeof VISIBILITIES)[number];

/** How long a player whom the queue has matched has to take their seat. */
export const READY_CHECK_MS = 20_000;

/** A match in which nothing has happened for this long is not featured. */
export const STANDSTILL_MS = 2 * 60 * 1000;

export function timeFor(clock: Clock, promptKind: 'move' | 'window'): number | null {
  return promptKind === 'window' ? clock.windowMs : clock.moveMs;
}
