import type { BotLevel, Table, TableRequest, Visibility } from '@crumbtrail/protocol';
import type { GameInfo } from '@crumbtrail/ui';

export const PACES = {
  relaxed: { moveMs: 300_000, windowMs: 10_000 },
  friendly: { moveMs: 90_000, windowMs: 6000 },
  fast: { moveMs: 30_000, windowMs: 4000 },
};

export const PACE_NAMES = ['relaxed', 'friendly', 'fast'] as const satisfies (keyof typeof PACES)[];

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const satisfies BotLevel[];

/** The settings that the pages offer for a table. */
export interface TableSettings {
  readonly seats: number;
  readonly bots: BotLevel;
  /** Null if the table's clock, set through the API, matches no preset. */
  readonly pace: keyof typeof PACES | null;
  readonly sealed: boolean;
  readonly visibility: Visibility;
}

export const DEFAULT_SETTINGS: TableSettings = {
  seats: 4,
  bots: 'normal',
  pace: 'friendly',
  sealed: false,
  visibility: 'unlisted',
};

/** Clamps settings to what a game allows, since they are kept when the game changes. */
export function fittedTo(game: GameInfo, settings: TableSettings): TableSettings {
  const seats = Math.min(Math.max(settings.seats, game.seats.min), game.seats.max);
  return { ...settings, seats, sealed: settings.sealed && game.hasWindows };
}

export function requestFor({ seats, pace, sealed, visibility }: TableSettings): Omit<TableRequest, 'game'> {
  return { seats, visibility, clock: { ...(pace && PACES[pace]), sealed } };
}

export function settingsOf({ players, clock, visibility }: Table): TableSettings {
  const pace =
    PACE_NAMES.find((name) => PACES[name].moveMs === clock.moveMs && PACES[name].windowMs === clock.windowMs) ?? null;
  return { ...DEFAULT_SETTINGS, seats: players.length, pace, sealed: clock.sealed, visibility };
}
