import { games } from '@crumbtrail/catalog';
import type {
  HistoryEntry,
  LeaderboardEntry,
  MatchResult,
  Page,
  Profile,
  Rating,
  RatingPoint,
} from '@crumbtrail/protocol';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { Controller } from '@nestjs/common';
import { gameNamed } from '../../platform/games';
import { Route, type RouteCall } from '../../platform/http/route';
import { Refused } from '../../platform/refused';
import { Topics } from '../../platform/socket/topics';
import { AccountsService } from '../accounts/accounts.service';
import { MatchesService } from '../matches/matches.service';
import { ProfileStore } from './profile.store';

const IDLE_AFTER_MS = 60 * 24 * 60 * 60 * 1000;
const UNRATED: Rating = { rating: shownRating(NO_STANDING), matches: 0, wins: 0, provisional: true, statistics: {} };

/** Results, histories, profiles and leaderboards. */
@Controller()
export class ResultsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly matches: MatchesService,
    private readonly profiles: ProfileStore,
    topics: Topics,
  ) {
    topics.register('result', {
      idOf: ({ match }) => match,
      read: async (match, user, share) => {
        await matches.open(user, match);
        return share(async () => ({ match, result: await profiles.resultOf(match) }));
      },
    });
  }

  @Route('GET /matches/:id/result')
  async result({ caller, params }: RouteCall<'GET /matches/:id/result'>): Promise<MatchResult> {
    await this.matches.current(caller, params.id);
    const result = await this.profiles.resultOf(params.id);
    if (!result) throw new Refused('not-over', 'The result follows within moments of the end.');
    return result;
  }

  @Route('GET /me/matches')
  ownHistory({ caller, query }: RouteCall<'GET /me/matches'>): Promise<Page<HistoryEntry>> {
    return this.profiles.history(caller.id, query.after, 'all');
  }

  @Route('GET /players/:name')
  async profile({ params }: RouteCall<'GET /players/:name'>): Promise<Profile> {
    const { user, createdAt } = await this.accounts.mustBeNamed(params.name);
    const ratings = await this.profiles.ratingsOf(user.id);
    return {
      id: user.id,
      name: user.name,
      avatar: user.avatar,
      since: createdAt,
      ratings: Object.fromEntries(games.map(({ id }) => [id, ratings.get(id) ?? UNRATED])),
    };
  }

  @Route('GET /players/:name/matches')
  async history({ params, query }: RouteCall<'GET /players/:name/matches'>): Promise<Page<HistoryEntry>> {
    const { user } = await this.accounts.mustBeNamed(params.name);
    return this.profiles.history(user.id, query.after, 'public');
  }

  @Route('GET /players/:name/ratings/:game')
  async graph({ params, query }: RouteCall<'GET /players/:name/ratings/:game'>): Promise<Page<RatingPoint>> {
    const { user } = await this.accounts.mustBeNamed(params.name);
    return this.profiles.graph(user.id, gameNamed(params.game, 'not-found').id, query.after);
  }

  @Route('GET /leaderboards/:game')
  leaderboard({ params, query }: RouteCall<'GET /leaderboards/:game'>): Promise<Page<LeaderboardEntry>> {
    return this.profiles.leaderboard(gameNamed(params.game, 'not-found').id, query.after, Date.now() - IDLE_AFTER_MS);
  }
}
