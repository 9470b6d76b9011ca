import type { BotLevel, Table, TableRequest, Visibility } from '@crumbtrail/protocol';
import type { GameTable } from '@crumbtrail/ui';

export const PACES = {
  relaxed: { moveMs: 300_000, windowMs: 10_000 },
  friendly: { moveMs: 90_000, windowMs: 6000 },
  fast: { moveMs: 30_000, windowMs: 4000 },
};

export const PACE_NAMES = ['relaxed', 'friendly', 'fast'] as const satisfies (keyof typeof PACES)[];

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const satisfies BotLevel[];

/** The table that a visitor would like. */
export interface Wishes {
  readonly seats: number;
  readonly bots: BotLevel;
  /** Null at a table whose clock is none of ours, as a program may set it. */
  readonly pace: keyof typeof PACES | null;
  readonly sealed: boolean;
  readonly visibility: Visibility;
}

export const USUAL_WISHES: Wishes = {
  seats: 4,
  bots: 'normal',
  pace: 'friendly',
  sealed: false,
  visibility: 'unlisted',
};

/** Wishes outlive a change of game, which may not allow them all. */
export function fittedTo({ game, hasWindows }: GameTable, wishes: Wishes): Wishes {
  const seats = Math.min(Math.max(wishes.seats, game.seats.min), game.seats.max);
  return { ...wishes, seats, sealed: wishes.sealed && hasWindows };
}

export function settingsFor({ seats, pace, sealed, visibility }: Wishes): Omit<TableRequest, 'game'> {
  return { seats, visibility, clock: { ...(pace && PACES[pace]), sealed } };
}

export function wishesAt({ players, clock, visibility }: Table): Wishes {
  const pace =
    PACE_NAMES.find((name) => PACES[name].moveMs === clock.moveMs && PACES[name].windowMs === clock.windowMs) ?? null;
  return { ...USUAL_WISHES, seats: players.length, pace, sealed: clock.sealed, visibility };
}
