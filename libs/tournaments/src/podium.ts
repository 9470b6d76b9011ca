import type { Ranked, Totals } from './standings';

export const PODIUM_RANKS = [1, 2, 3] as const;

/** Those in the first three places who have played. Nobody wins without a point. */
export function onPodium<Row extends Ranked<Pick<Totals, 'points' | 'matches'>>>(standings: readonly Row[]): Row[] {
  if (standings.every(({ points }) => points === 0)) return [];
  return standings.filter(({ rank, matches }) => rank <= PODIUM_RANKS.length && matches > 0);
}
