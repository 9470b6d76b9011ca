import { games } from '@crumbtrail/catalog';
import { ProfileStore } from '@crumbtrail/postgres';
import {
  API_ROOT,
  type HistoryEntry,
  type LeaderboardEntry,
  type Page,
  type Profile,
  type Rating,
  type RatingPoint,
} from '@crumbtrail/protocol';
import { NO_STANDING, shownRating } from '@crumbtrail/ratings';
import { Controller, Get, Param, Query, UseGuards } from '@nestjs/common';
import { Accounts } from '../accounts/accounts';
import { CallerGuard } from '../accounts/caller.guard';
import { gameNamed } from '../games';
import { cursorFrom } from '../refused';

const IDLE_AFTER_MS = 60 * 24 * 60 * 60 * 1000;
const UNRATED: Rating = { rating: shownRating(NO_STANDING), matches: 0, wins: 0, provisional: true, statistics: {} };

@Controller(API_ROOT)
@UseGuards(CallerGuard)
export class PlayersController {
  constructor(
    private readonly accounts: Accounts,
    private readonly profiles: ProfileStore,
  ) {}

  @Get('players/:name')
  async profile(@Param('name') name: string): Promise<Profile> {
    const { user, createdAt } = await this.accounts.mustBeNamed(name);
    const ratings = await this.profiles.ratingsOf(user.id);
    return {
      name: user.name,
      since: createdAt,
      ratings: Object.fromEntries(games.map(({ id }) => [id, ratings.get(id) ?? UNRATED])),
    };
  }

  @Get('players/:name/matches')
  async history(@Param('name') name: string, @Query('after') after: unknown): Promise<Page<HistoryEntry>> {
    return this.profiles.history((await this.accounts.mustBeNamed(name)).user.id, cursorFrom(after), 'public');
  }

  @Get('players/:name/ratings/:game')
  async graph(
    @Param('name') name: string,
    @Param('game') game: string,
    @Query('after') after: unknown,
  ): Promise<Page<RatingPoint>> {
    return this.profiles.graph(
      (await this.accounts.mustBeNamed(name)).user.id,
      gameNamed(game, 'not-found').id,
      cursorFrom(after),
    );
  }

  @Get('leaderboards/:game')
  leaderboard(@Param('game') game: string, @Query('after') after: unknown): Promise<Page<LeaderboardEntry>> {
    return this.profiles.leaderboard(gameNamed(game, 'not-found').id, cursorFrom(after), Date.now() - IDLE_AFTER_MS);
  }
}
