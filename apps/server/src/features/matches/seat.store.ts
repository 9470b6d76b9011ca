import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';

const UNRECORDED_SEATS = `
  select id from match_seats own join matches on id = match_id
  where user_id = $1 and place is null order by ranked desc, own.started_at desc limit $2`;

const UNRECORDED_RANKED_SEATS =
  'select id from match_seats join matches on id = match_id where user_id = $1 and place is null and ranked';

/** Finds the matches in which a user has a seat, and whose results are not recorded yet. */
@Injectable()
export class SeatStore {
  constructor(private readonly database: Database) {}

  /** Ranked ones first. */
  async unrecordedMatchesOf(userId: string, limit: number | null): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(UNRECORDED_SEATS, [userId, limit])).map(({ id }) => id);
  }

  async unrecordedRankedMatchesOf(userId: string): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(UNRECORDED_RANKED_SEATS, [userId])).map(({ id }) => id);
  }
}
