import { itemAt } from '@crumbtrail/engine';
import { Database } from '@crumbtrail/postgres';
import type { HeadToHead } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';

const BETWEEN = `
  select count(*) as matches, count(*) filter (where own.place < theirs.place) as ahead,
    count(*) filter (where own.place > theirs.place) as behind, count(*) filter (where own.place = theirs.place) as level
  from match_seats own join match_seats theirs using (match_id) join matches on id = match_id
  where own.user_id = $1 and theirs.user_id = $2 and own.seat <> theirs.seat and own.place is not null and not voided`;

@Injectable()
export class HeadToHeadStore {
  constructor(private readonly database: Database) {}

  async between(userId: string, rivalId: string): Promise<HeadToHead> {
    return itemAt(await this.database.source.query<HeadToHead[]>(BETWEEN, [userId, rivalId]), 0);
  }
}
