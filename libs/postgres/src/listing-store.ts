import type { MatchSeat } from '@crumbtrail/match';
import type { ListedMatch, Page } from '@crumbtrail/protocol';
import type { Database } from './database';
import { type Cursor, pageOf } from './paging';

const PAGE_SIZE = 20;

const OPEN_TABLES = `
  select id, game, touched_at as "touchedAt", (
    select json_agg(case when taken.seat is not null then json_build_object('userId', user_id, 'bot', bot) end order by number)
    from generate_series(0, seat_count - 1) number left join table_seats taken on (table_id, taken.seat) = (id, number)
  ) as seats
  from tables
  where match_id is null and visibility = 'public' and not ranked and (touched_at, id) < ($1::bigint, $2)
    and host_id is not null and seat_count > (select count(*) from table_seats where table_id = id)
  order by touched_at desc, id desc limit $3`;

const LIVE_MATCHES = `
  select id, table_id as "tableId", game, ranked, started_at as "startedAt", (
    select json_agg(json_build_object('userId', user_id, 'bot', bot) order by seat) from match_seats where match_id = id
  ) as seats
  from matches
  where ended_at is null and visibility = 'public' and (started_at, id) < ($1::bigint, $2)
  order by started_at desc, id desc limit $3`;

interface OpenTable {
  readonly id: string;
  readonly game: string;
  readonly touchedAt: number;
  readonly seats: readonly (MatchSeat | null)[];
}

interface LiveMatch extends Omit<ListedMatch, 'players'> {
  readonly seats: readonly MatchSeat[];
}

/** The lobby's lists, newest first. Only what is public is in them. */
export class ListingStore {
  constructor(private readonly database: Database) {}

  openTables(after: Cursor): Promise<Page<OpenTable>> {
    const query = (limit: number): Promise<OpenTable[]> => this.database.source.query(OPEN_TABLES, [...after, limit]);
    return pageOf(PAGE_SIZE, query, ({ touchedAt, id }) => [touchedAt, id]);
  }

  liveMatches(after: Cursor): Promise<Page<LiveMatch>> {
    const query = (limit: number): Promise<LiveMatch[]> => this.database.source.query(LIVE_MATCHES, [...after, limit]);
    return pageOf(PAGE_SIZE, query, ({ startedAt, id }) => [startedAt, id]);
  }
}
