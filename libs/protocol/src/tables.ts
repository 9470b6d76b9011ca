import type { Game, Prompt } from '@crumbtrail/engine';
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

/** A prompt's own time, before any bank. Null for no limit. */
export interface PromptTime {
  readonly kind: Prompt['kind'];
  readonly timeMs: number | null;
}

/** Any viewer's state gives the same time, since a game judges stakes by public facts. */
export function promptTime(clock: Clock, kind: Prompt['kind'], game: Game, state: unknown): PromptTime {
  if (kind === 'move') return { kind, timeMs: clock.moveMs };
  return { kind, timeMs: clock.quickMs && game.hasLowStakes?.(state) ? clock.quickMs : clock.windowMs };
}
