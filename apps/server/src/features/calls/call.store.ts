import type { MatchSeat } from '@crumbtrail/match';
import { Database, tryLock } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';

/** Far more than may be called at once, so that a few hosts' many tables do not hide the others. */
const MOST_TABLES_READ = 200;

/** One message's subject: a public table or a game's queue, from the first person to the result. */
export interface Call {
  readonly id: string;
  readonly game: string;
  /** Null for a queue. */
  readonly tableId: string | null;
  /** The table's host, when it was first called. */
  readonly userId: string | null;
  readonly openedAt: number;
  readonly matchId: string | null;
  readonly closedAt: number | null;
}

export function isGathering({ matchId, closedAt }: Call): boolean {
  return matchId === null && closedAt === null;
}

export type Gathering = Pick<Call, 'game' | 'tableId' | 'userId'>;

export interface CalledTable {
  readonly id: string;
  readonly game: string;
  readonly hostId: string;
  readonly rated: boolean;
  readonly seatCount: number;
  /** The taken ones, the host's first. */
  readonly seats: readonly MatchSeat[];
}

export interface CalledMatch {
  readonly id: string;
  readonly tableId: string;
  readonly game: string;
  readonly ranked: boolean;
  readonly endedAt: number | null;
  readonly isRecorded: boolean;
  readonly voided: boolean;
  readonly seats: readonly (MatchSeat & { readonly place: number | null; readonly won: boolean | null })[];
}

export interface CallChanges {
  readonly open: readonly Gathering[];
  readonly reopen: readonly string[];
  readonly close: readonly string[];
  /** Calls whose table has moved on to another game. */
  readonly switchGame: readonly Pick<Call, 'id' | 'game'>[];
}

const CALLS = `
  select id, game, table_id as "tableId", user_id as "userId", opened_at as "openedAt", match_id as "matchId", closed_at as "closedAt"
  from calls order by opened_at, id`;

const IS_GATHERING_IN_PUBLIC = `match_id is null and visibility = 'public' and not ranked and host_id is not null`;

/** Those that have a call already, and the newest with a free seat. At each, somebody has been seen since $1. */
const GATHERING_TABLES = `
  with attended as not materialized (
    select id, game, host_id, seat_count, touched_at from tables where ${IS_GATHERING_IN_PUBLIC}
      and exists (select from table_seats where table_id = id and user_id is not null and taken_at > $1)
  )
  select game, id as "tableId", host_id as "userId" from (
    select * from attended where id in (select table_id from calls where match_id is null and closed_at is null)
    union (
      select * from attended where seat_count > (select count(*) from table_seats where table_id = id)
      order by touched_at desc, id desc limit ${MOST_TABLES_READ}
    )
  ) gathering order by touched_at desc`;

/** Gives each open call the first match to come of its queue or table. A rated match is public even if its table no longer is. */
const FOLLOW_DEALS = `
  update calls set match_id = dealt.match_id from (
    select id, case when table_id is null then (
      select matches.id from matches join tables on tables.id = matches.table_id
      where matches.game = own.game and matches.ranked and tables.ranked and started_at >= gathering_since
        and not exists (select from calls where match_id = matches.id)
      order by started_at limit 1
    ) else (
      select matches.id from matches join tables on tables.id = matches.table_id
      where tables.id = own.table_id and tables.visibility = 'public' and matches.visibility = 'public'
        and started_at >= gathering_since and not exists (select from calls where match_id = matches.id)
      order by started_at limit 1
    ) end as match_id
    from calls own where match_id is null and closed_at is null
  ) dealt where calls.id = dealt.id and dealt.match_id is not null`;

const CLOSE_FINISHED = `
  update calls set closed_at = $1
  where closed_at is null and exists (select from matches where id = calls.match_id and rated is not null)`;

const OPEN = 'insert into calls (game, table_id, user_id, opened_at, gathering_since) values ($1, $2, $3, $4, $4)';

const TABLES = `
  select id, game, host_id as "hostId", rated, seat_count as "seatCount", (
    select json_agg(json_build_object('userId', user_id, 'bot', bot) order by user_id is distinct from host_id, seat)
    from table_seats where table_id = id
  ) as seats
  from tables where id = any($1) and ${IS_GATHERING_IN_PUBLIC}`;

const MATCHES = `
  select id, table_id as "tableId", game, ranked, ended_at as "endedAt", rated is not null as "isRecorded", voided, (
    select json_agg(json_build_object('userId', user_id, 'bot', bot, 'place', place, 'won', won) order by place, seat)
    from match_seats where match_id = id
  ) as seats
  from matches where id = any($1) and visibility = 'public'`;

/** Every read of tables and matches here takes only the public ones. */
@Injectable()
export class CallStore {
  constructor(private readonly database: Database) {}

  /** Oldest first. The caps on new calls and their removal keep this short. */
  all(): Promise<Call[]> {
    return this.database.source.query(CALLS);
  }

  gatheringTables(seenSince: number): Promise<Gathering[]> {
    return this.database.source.query(GATHERING_TABLES, [seenSince]);
  }

  /** The games in which the queue has found a table that is not dealt yet. */
  async gamesInReadyCheck(): Promise<string[]> {
    const query = 'select distinct game from tables where ready_by is not null and ranked';
    return (await this.database.source.query<{ game: string }[]>(query)).map(({ game }) => game);
  }

  /** Follows the calls' matches, then stores what `decide` returns. It does nothing while another node is at it. */
  track(now: number, decide: (calls: Call[]) => CallChanges): Promise<void> {
    return this.database.source.transaction(async (manager) => {
      if (!(await tryLock(manager, 'calls'))) return;
      await manager.query(FOLLOW_DEALS);
      await manager.query(CLOSE_FINISHED, [now]);
      const { open, reopen, close, switchGame } = decide(await manager.query<Call[]>(CALLS));
      for (const id of close) await manager.query('update calls set closed_at = $2 where id = $1', [id, now]);
      for (const id of reopen)
        await manager.query('update calls set closed_at = null, gathering_since = $2 where id = $1', [id, now]);
      for (const { id, game } of switchGame)
        await manager.query('update calls set game = $2 where id = $1', [id, game]);
      for (const { game, tableId, userId } of open) await manager.query(OPEN, [game, tableId, userId, now]);
    });
  }

  /** Removes calls that closed before the first time, and those whose match was still unfinished from before the second. */
  async remove(closedBefore: number, dealtBefore: number): Promise<void> {
    const query = `
      delete from calls where closed_at < $1
        or (closed_at is null and exists (select from matches where id = calls.match_id and started_at < $2))`;
    await this.database.source.query(query, [closedBefore, dealtBefore]);
  }

  tables(ids: readonly string[]): Promise<Map<string, CalledTable>> {
    return this.byId(TABLES, ids);
  }

  matches(ids: readonly string[]): Promise<Map<string, CalledMatch>> {
    return this.byId(MATCHES, ids);
  }

  private async byId<Row>(query: string, ids: readonly string[]): Promise<Map<string, Row>> {
    const rows = ids.length > 0 ? await this.database.source.query<(Row & { id: string })[]>(query, [ids]) : [];
    return new Map(rows.map((row) => [row.id, row]));
  }
}
