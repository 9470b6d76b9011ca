import type { TournamentStanding } from '@crumbtrail/protocol';
import { onPodium, PODIUM_RANKS } from '@crumbtrail/tournaments';
import { Injectable } from '@nestjs/common';
import { LeagueViews } from '../tournaments/league-views';
import { TournamentViews } from '../tournaments/tournament-views';
import type { Story } from './news.store';

/** In one round of a large tournament, hundreds can tie. */
const MOST_NAMED_AT_A_RANK = 5;

export interface Step {
  readonly rank: (typeof PODIUM_RANKS)[number];
  readonly userIds: readonly string[];
  /** How many others share it. */
  readonly more: number;
}

export function podiumOf(standings: readonly Pick<TournamentStanding, 'id' | 'rank' | 'points' | 'matches'>[]): Step[] {
  const placed = onPodium(standings);
  return PODIUM_RANKS.flatMap((rank) => {
    // Sorted, so that every node names the same ones.
    const ids = placed.flatMap((row) => (row.rank === rank ? row.id : [])).sort();
    const userIds = ids.slice(0, MOST_NAMED_AT_A_RANK);
    return ids.length > 0 ? { rank, userIds, more: ids.length - userIds.length } : [];
  });
}

/** The webhook asks every second, and standings are costly, so a podium is read again only after a void or its reversal. */
@Injectable()
export class Podiums {
  private known = new Map<string, readonly Step[]>();

  constructor(
    private readonly tournaments: TournamentViews,
    private readonly leagues: LeagueViews,
  ) {}

  /** Of those that have finished. */
  async of(stories: readonly Story[]): Promise<Map<Story, readonly Step[]>> {
    const [podiums, known] = [new Map<Story, readonly Step[]>(), new Map<string, readonly Step[]>()];
    for (const story of stories.filter(({ isSeason, status }) => isSeason || status === 'finished')) {
      const key = `${story.tournamentId} ${story.isSeason} ${story.voids}`;
      const podium = this.known.get(key) ?? (await this.read(story));
      known.set(key, podium);
      podiums.set(story, podium);
    }
    this.known = known;
    return podiums;
  }

  private async read({ tournamentId, isSeason, league }: Story): Promise<Step[]> {
    const { standings } = await (isSeason && league
      ? this.leagues.read(league.id)
      : this.tournaments.read(tournamentId));
    return podiumOf(standings);
  }
}
