import type { LeagueStanding, TournamentStanding } from '@crumbtrail/protocol';

type Placed = Pick<TournamentStanding | LeagueStanding, 'rank' | 'points' | 'matches'>;

export const PODIUM_RANKS = [1, 2, 3];

/** Those in the first three places who have played. As with a league's trophy, nobody wins without a point. */
export function onPodium<Row extends Placed>(standings: readonly Row[]): Row[] {
  if (standings.every(({ points }) => points === 0)) return [];
  return standings.filter(({ rank, matches }) => PODIUM_RANKS.includes(rank) && matches > 0);
}
