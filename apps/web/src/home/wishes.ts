import type { BotLevel, TableRequest } from '@crumbtrail/protocol';
import type { GameTable } from '@crumbtrail/ui';

export const PACES = {
  relaxed: { moveMs: 300_000, windowMs: 10_000 },
  friendly: { moveMs: 90_000, windowMs: 6000 },
  fast: { moveMs: 30_000, windowMs: 4000 },
};

export const BOT_LEVELS = ['easy', 'normal'] as const satisfies BotLevel[];

/** The table that a visitor would like. */
export interface Wishes {
  readonly seats: number;
  readonly bots: (typeof BOT_LEVELS)[number];
  readonly pace: keyof typeof PACES;
  readonly sealed: boolean;
}

export const USUAL_WISHES: Wishes = { seats: 4, bots: 'normal', pace: 'friendly', sealed: false };

/** Wishes outlive a change of game, which may not allow them all. */
export function fittedTo({ game, hasWindows }: GameTable, wishes: Wishes): Wishes {
  const seats = Math.min(Math.max(wishes.seats, game.seats.min), game.seats.max);
  return { ...wishes, seats, sealed: wishes.sealed && hasWindows };
}

export function tableRequestFor(game: string, { seats, pace, sealed }: Wishes): TableRequest {
  return { game, seats, clock: { ...PACES[pace], sealed }, untimedWhenAlone: true };
}
