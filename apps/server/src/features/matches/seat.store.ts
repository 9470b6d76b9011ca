import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';

const UNRECORDED_SEATS = `
  select id from match_seats own join matches on id = match_id
  where user_id = $1 and place is null order by ranked desc, own.started_at desc limit $2`;

const UNRECORDED_RANKED_SEATS =
  'select id from match_seats join matches on id = match_id where user_id = $1 and place is null and ranked';

/** Finds who sits in a match, and a user's matches whose results are not recorded yet. */
@Injectable()
export class SeatStore {
  constructor(private readonly database: Database) {}

  async usersIn(matchId: string): Promise<(string | null)[]> {
    const query = 'select user_id as id from match_seats where match_id = $1 order by seat';
    return (await this.database.source.query<{ id: string | null }[]>(query, [matchId])).map(({ id }) => id);
  }

  /** Ranked ones first. */
  async unrecordedMatchesOf(userId: string, limit: number | null): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(UNRECORDED_SEATS, [userId, limit])).map(({ id }) => id);
  }

  async unrecordedRankedMatchesOf(userId: string): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(UNRECORDED_RANKED_SEATS, [userId])).map(({ id }) => id);
  }
}
