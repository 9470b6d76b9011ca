import { Database, type ReadByKey, readByKey } from '@crumbtrail/postgres';
import type { CheckIn, TournamentTable } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import type { StoredTable } from '../tables/stored-table';
import { readTables, writeTables } from '../tables/table-sql';
import type { TournamentRow } from './tournaments.entities';

const DAY_MS = 24 * 60 * 60 * 1000;

type Round = Pick<TournamentRow, 'id' | 'round'>;

export interface RoundTable extends Pick<TournamentTable, 'id' | 'number' | 'matchId' | 'isOver'> {
  /** A bot's has no user. */
  readonly seats: readonly { readonly userId: string | null; readonly ready: boolean }[];
}

const TABLES = `
  select id, table_number as number, match_id as "matchId",
    exists (select from matches where id = match_id and scored_as_void is not null) as "isOver", array(
      select json_build_object('userId', user_id, 'ready', ready) from table_seats where table_id = id order by seat
    ) as seats
  from tables where (tournament_id, round) = ($1, $2) order by table_number`;

/** In an erasure's order of locking. */
const LOCK_UNDEALT = `
  select id from tables where (tournament_id, round) = ($1, $2) and match_id is null
    and ($3::text is null or exists (select from table_seats where table_id = id and user_id = $3))
  order by id for update`;

const MEETINGS = `
  select array(select user_id from match_seats where match_id = id and user_id is not null) as players
  from matches where tournament_id = $1`;

/**
 * `offset 0` makes it go from the player's recent seats to their tables. A new round has no statistics, so it would try every
 * table of that. The day allows for steps of the clock.
 */
const CHECK_INS = `
  select json_build_object('id', own.id, 'name', name, 'game', own.game, 'rounds', rounds) as tournament, own.round,
    table_id as "tableId", due_at as until, check_in_ms as "totalMs", ready as "isReady"
  from tournament_entries entry join tournaments own on own.id = entry.tournament_id, lateral (
    select table_id, ready from table_seats where user_id = asked.key and taken_at > starts_at - ${DAY_MS} offset 0
  ) seat, lateral (select tournament_id, round, match_id from tables where id = table_id offset 0) seated
  where entry.user_id = asked.key and ended_at is null and stage = 'check-in'
    and (seated.tournament_id, seated.round) = (own.id, own.round) and match_id is null
  order by due_at`;

/** A round's tables. A method that takes a manager needs the tournament locked. */
@Injectable()
export class RoundStore {
  readonly checkInsOf: ReadByKey<CheckIn>;

  constructor(private readonly database: Database) {
    this.checkInsOf = readByKey(database.source, CHECK_INS);
  }

  tablesOf({ id, round }: Round): Promise<RoundTable[]> {
    return this.database.source.query(TABLES, [id, round]);
  }

  /** Nobody can check in at these until the transaction ends. */
  async lockUndealt(
    manager: EntityManager,
    { id, round }: Round,
    onlyWith: string | null = null,
  ): Promise<StoredTable[]> {
    const rows = await manager.query<{ id: string }[]>(LOCK_UNDEALT, [id, round, onlyWith]);
    return readTables(
      manager,
      rows.map((row) => row.id),
    );
  }

  async isAnyDealt(manager: EntityManager, { id, round }: Round): Promise<boolean> {
    const query = 'select from tables where (tournament_id, round) = ($1, $2) and match_id is not null limit 1';
    return (await manager.query<unknown[]>(query, [id, round])).length > 0;
  }

  async isAnyUnscored(manager: EntityManager, id: string): Promise<boolean> {
    const query = 'select from matches where tournament_id = $1 and scored_as_void is null limit 1';
    return (await manager.query<unknown[]>(query, [id])).length > 0;
  }

  /** The people in each of its matches so far. */
  async meetingsIn(manager: EntityManager, id: string): Promise<string[][]> {
    return (await manager.query<{ players: string[] }[]>(MEETINGS, [id])).map(({ players }) => players);
  }

  /** Stores `after`, and removes those of `before` that it lacks. */
  async replace(manager: EntityManager, before: readonly StoredTable[], after: readonly StoredTable[]): Promise<void> {
    const kept = new Set(after.map(({ id }) => id));
    const removed = before.flatMap(({ id }) => (kept.has(id) ? [] : id));
    if (removed.length > 0) await manager.query('delete from tables where id = any($1)', [removed]);
    await writeTables(manager, after);
  }
}
