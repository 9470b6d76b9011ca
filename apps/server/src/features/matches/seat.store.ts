import { Database, type ReadByKey, readByKey } from '@crumbtrail/postgres';
import type { SeatRating } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';

const UNRECORDED_SEATS = `
  select id, ranked from match_seats own join matches on id = match_id
  where user_id = asked.key and place is null order by ranked desc, own.started_at desc`;

/** Older matches kept only the rating that their result started from. */
const RATINGS = `
  select case when name <> '' then coalesce(dealt_rating, rating_before) end as rating, dealt_provisional as provisional
  from match_seats left join users on id = user_id where match_id = $1 order by seat`;

/** Finds who sits in a match, and a user's matches whose results are not recorded yet. */
@Injectable()
export class SeatStore {
  private readonly unrecorded: ReadByKey<{ id: string; ranked: boolean }>;

  constructor(private readonly database: Database) {
    this.unrecorded = readByKey(database.source, UNRECORDED_SEATS);
  }

  async usersIn(matchId: string): Promise<(string | null)[]> {
    const query = 'select user_id as id from match_seats where match_id = $1 order by seat';
    return (await this.database.source.query<{ id: string | null }[]>(query, [matchId])).map(({ id }) => id);
  }

  async ratingsIn(matchId: string): Promise<(SeatRating | null)[]> {
    const rows = await this.database.source.query<{ rating: number | null; provisional: boolean | null }[]>(RATINGS, [
      matchId,
    ]);
    return rows.map(({ rating, provisional }) => (rating === null ? null : { rating, provisional }));
  }

  /** Ranked ones first. */
  async unrecordedMatchesOf(userId: string, limit: number | null): Promise<string[]> {
    return (await this.unrecorded(userId)).slice(0, limit ?? Infinity).map(({ id }) => id);
  }

  async unrecordedRankedMatchesOf(userId: string): Promise<string[]> {
    return (await this.unrecorded(userId)).flatMap(({ id, ranked }) => (ranked ? id : []));
  }
}
