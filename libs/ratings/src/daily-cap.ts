import type { FinishedMatch } from './ledger';

export const CAP_PERIOD_MS = 24 * 60 * 60 * 1000;

/** The accounts that really played a match together. */
export interface Company {
  readonly key: string;
  /** How many of their matches are rated in {@link CAP_PERIOD_MS}. */
  readonly cap: number;
}

/** Early leavers are left out, or a new one each time would get round the cap. Null if fewer than two played. */
export function companyIn({ seats, earlyLeavers = [] }: FinishedMatch): Company | null {
  const players = seats.flatMap(({ userId }, seat) => (earlyLeavers.includes(seat) ? [] : [userId]));
  return players.length < 2 ? null : { key: players.sort().join(' '), cap: players.length === 2 ? 3 : 10 };
}
