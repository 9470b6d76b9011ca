export const TOURNAMENT_STATUSES = ['open', 'running', 'finished', 'cancelled'] as const;

export type TournamentStatus = (typeof TOURNAMENT_STATUSES)[number];

export const MAX_TOURNAMENT_NAME_LENGTH = 60;
export const MAX_ROUNDS = 12;
export const MAX_ENTRANTS = 1000;
export const MAX_NIGHTS = 26;

export const DEFAULT_BREAK_MS = 60_000;
export const DEFAULT_CHECK_IN_MS = 45_000;

/** How far ahead a tournament, or a league's first night, may start. */
export const LONGEST_NOTICE_MS = 366 * 24 * 60 * 60 * 1000;

/** A held round starts by itself this long after it was due, in case its organiser has gone. */
export const LONGEST_HOLD_MS = 60 * 60 * 1000;

/** Whoever misses this many check-ins in a row is withdrawn, so that later rounds need not wait for them. */
export const MISSES_TO_WITHDRAW = 2;

/** How much of a tournament its socket frame holds. Its route gives all. */
export const TOURNAMENT_FRAME_SIZE = { standings: 100, tables: 25 } as const;

export function hasEnded(status: TournamentStatus): boolean {
  return status === 'finished' || status === 'cancelled';
}
