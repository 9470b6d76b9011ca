import type { BotLevel, Clock, Table, TableRequest, Visibility } from '@crumbtrail/protocol';
import type { GameInfo } from '@crumbtrail/ui';

export const PACES = {
  relaxed: { moveMs: 300_000, windowMs: 10_000, quickMs: 6000 },
  friendly: { moveMs: 90_000, windowMs: 5000, quickMs: 2500 },
  fast: { moveMs: 30_000, windowMs: 4000, quickMs: 2000 },
};

const TIMES = ['moveMs', 'windowMs', 'quickMs'] as const;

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
  readonly rated: boolean;
}

export const DEFAULT_SETTINGS: TableSettings = {
  seats: 4,
  bots: 'normal',
  pace: 'friendly',
  sealed: true,
  visibility: 'unlisted',
  rated: false,
};

/** Clamps settings to what a game allows, since they are kept when the game changes. */
export function fittedTo(game: GameInfo, settings: TableSettings): TableSettings {
  const seats = Math.min(Math.max(settings.seats, game.seats.min), game.seats.max);
  return { ...settings, seats };
}

/** A rated table gets the site's ranked clock. */
export function requestFor({ seats, pace, sealed, visibility, rated }: TableSettings): Omit<TableRequest, 'game'> {
  return { seats, visibility, rated, ...(!rated && { clock: { ...(pace && PACES[pace]), sealed } }) };
}

export function paceOf(clock: Clock): TableSettings['pace'] {
  return PACE_NAMES.find((name) => !clock.bankMs && TIMES.every((time) => PACES[name][time] === clock[time])) ?? null;
}

export function settingsOf({ players, clock, visibility, rated }: Table): TableSettings {
  return { ...DEFAULT_SETTINGS, seats: players.length, pace: paceOf(clock), sealed: clock.sealed, visibility, rated };
}

/** The key of the sentence that says who can see a table. A rated table's matches are public, whoever may join it. */
export function visibilityMeaning({
  visibility,
  rated,
}: Pick<TableSettings, 'visibility' | 'rated'>):
  `visibility.${Visibility}.means` | `visibility.${'unlisted' | 'private'}.rated` {
  return rated && visibility !== 'public' ? `visibility.${visibility}.rated` : `visibility.${visibility}.means`;
}
