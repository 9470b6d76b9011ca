import { Database, pageOf } from '@crumbtrail/postgres';
import type {
  Cursor,
  HistoryEntry,
  LeaderboardEntry,
  MatchResult,
  Page,
  Rating,
  RatingPoint,
} from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { MatchResultRow, RatingRow } from './ranked.entities';

const PAGE = { history: 20, graph: 200, leaderboard: 50 };

const SEAT_RESULT = `
  seat, place, won, departure,
  case when rating_after is not null and not voided then json_build_object('before', rating_before, 'after', rating_after) end as change`;

const history = (onlyListed: boolean): string => `
  select match_id as "matchId", own.game, ranked, voided, json_array_length(nonces) as seats, own.started_at as "startedAt", ${SEAT_RESULT}
  from match_seats own join matches on id = match_id
  where user_id = $1 and place is not null ${onlyListed ? 'and listed' : ''} and (own.started_at, match_id) < ($2::bigint, $3)
  order by own.started_at desc, match_id desc limit $4`;

const RESULT = `select ${SEAT_RESULT} from match_seats join matches on id = match_id where id = $1 order by seat`;

const GRAPH = `
  select match_id as "matchId", ended_at as at, rating_before as before, rating_after as after, own.result_number as number
  from match_seats own join matches on id = match_id
  where user_id = $1 and own.game = $2 and rating_after is not null and own.result_number < $3::bigint
  order by own.result_number desc limit $4`;

const LEADERBOARD = `
  select id, name, avatar, rating, matches, wins from ratings join users on id = user_id
  where game = $1 and not provisional and (rating, user_id) < ($2::bigint, $3)
    and last_played_at > $4 and name_key is not null
    and not exists (select from measures where user_id = users.id and kind = 'ban' and until > $5 and reversed_at is null)
  order by rating desc, user_id desc limit $6`;

/** Reads what {@link ResultStore} has written. */
@Injectable()
export class ProfileStore {
  constructor(private readonly database: Database) {}

  /** By game, for those that they have been rated in. */
  async ratingsOf(userId: string): Promise<Map<string, Rating>> {
    const rows = await this.database.source.manager.findBy(RatingRow, { userId });
    return new Map(
      rows.map(({ game, rating, matches, wins, provisional, statistics }) => [
        game,
        { rating, matches, wins, provisional, statistics },
      ]),
    );
  }

  /** Null until the result is recorded. */
  async resultOf(matchId: string): Promise<MatchResult | null> {
    const match = await this.database.source.manager.findOneBy(MatchResultRow, { id: matchId });
    if (!match?.rated) return null;
    return {
      rated: match.voided ? 'void' : match.rated,
      seats: await this.rows(RESULT, matchId),
    };
  }

  history(userId: string, after: Cursor, which: 'public' | 'all'): Promise<Page<HistoryEntry>> {
    const query = (limit: number): Promise<HistoryEntry[]> =>
      this.rows(history(which === 'public'), userId, ...after, limit);
    return pageOf(PAGE.history, query, ({ startedAt, matchId }) => [startedAt, matchId]);
  }

  async graph(userId: string, game: string, [number]: Cursor): Promise<Page<RatingPoint>> {
    const query = (limit: number): Promise<(RatingPoint & { number: number })[]> =>
      this.rows(GRAPH, userId, game, number, limit);
    const { items, next } = await pageOf(PAGE.graph, query, (point) => [point.number, point.matchId]);
    return { items: items.map(({ matchId, at, before, after }) => ({ matchId, at, before, after })), next };
  }

  async leaderboard(game: string, after: Cursor, activeSince: number): Promise<Page<LeaderboardEntry>> {
    const query = (limit: number): Promise<(LeaderboardEntry & { id: string })[]> =>
      this.rows(LEADERBOARD, game, ...after, activeSince, Date.now(), limit);
    const { items, next } = await pageOf(PAGE.leaderboard, query, ({ rating, id }) => [rating, id]);
    return {
      items: items.map(({ name, avatar, rating, matches, wins }) => ({ name, avatar, rating, matches, wins })),
      next,
    };
  }

  private rows<Row>(query: string, ...values: unknown[]): Promise<Row[]> {
    return this.database.source.query<Row[]>(query, values);
  }
}
