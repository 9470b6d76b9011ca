import { Database } from '@crumbtrail/postgres';
import { itemAt } from '@crumbtrail/engine';
import type { Week } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';

export type Play = Pick<Week, 'players' | 'matches'>;

/** The condition is that of the index `seats_by_week`, which holds all that this reads. Every match has a seat 0. */
const PLAY_IN_WEEK = `
  select count(distinct user_id) as players, count(*) filter (where seat = 0) as matches
  from match_seats where (started_at + 259200000) / 604800000 = $1`;

@Injectable()
export class ActivityStore {
  constructor(private readonly database: Database) {}

  /** `week` counts from Monday, 29 December 1969. */
  async playIn(week: number): Promise<Play> {
    return itemAt(await this.database.source.query<Play[]>(PLAY_IN_WEEK, [week]), 0);
  }
}
