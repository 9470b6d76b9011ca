import { appendCommits, connectionOf, Database, prepared, queryIn, queryPrepared } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { lockUser } from '../accounts/user-locks';
import { type Cap, type Member, type StoredTable, type TableChange, TooManyLiveMatches } from './stored-table';
import { readTable, writeMatch, writeTables } from './table-sql';
import { TableMemberRow, TableRow } from './tables.entities';

const BATCH_SIZE = 100;

const LOCK = prepared('select from tables where id = $1 for update');

const UNTOUCHED = `
  select tables.id, matches.seed as "lastSeed", touched_at as "touchedAt"
  from tables left join matches on matches.id = last_match_id
  where match_id is null and tables.tournament_id is null and touched_at < $1 order by touched_at limit ${BATCH_SIZE}`;

/** A seat that is locked is being rewritten. It is skipped, so that this waits for nobody. */
const MARK_SEEN = `
  update table_seats set taken_at = $3 where (table_id, seat) in (
    select table_id, seat from table_seats join unnest($1::text[], $2::text[]) seen (table_id, user_id) using (table_id, user_id)
    where exists (select from tables where id = table_id and match_id is null) for update of table_seats skip locked
  )`;

const PRESENCE = `
  select id, json_agg(json_build_object('seenAt', taken_at, 'away', away, 'isHost', user_id = host_id)) as people
  from tables join table_seats on table_id = id
  where match_id is null and not ranked and tournament_id is null and user_id is not null group by id`;

const RATED_SEATS = `
  select id, user_id as "userId" from tables join table_seats on table_id = id
  where match_id is null and rated and not ranked and tournament_id is null`;

const READY_CHECKS = `
  select id, ready_by as "readyBy" from tables where ready_by is not null order by ready_by limit ${BATCH_SIZE}`;

const GATHERING_WITH = `
  select count(*) as count, min(touched_at) as "touchedAt" from tables join table_seats on table_id = id
  where user_id = $1 and match_id is null`;

const LIVE_WITH = `
  select count(*) as count from match_seats join matches on id = match_id where user_id = $1 and place is null and ended_at is null`;

const TALLY = prepared(`
  select user_id as "userId", count(*) as matches, count(*) filter (where won) as wins
  from matches join match_seats on match_id = id
  where table_id = $1 and matches.started_at >= $2 and user_id is not null and place is not null and not voided
  group by user_id order by wins desc, matches, user_id`);

@Injectable()
export class TableStore {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<StoredTable | null> {
    return readTable(this.database.source.manager, id);
  }

  /**
   * Null once it is stored. If that person already has a seat at `most` gathering tables, it is not, and this says when the
   * stalest of them was last touched.
   */
  create(change: TableChange, cap: Cap | null = null): Promise<{ touchedAt: number } | null> {
    return this.database.source.transaction(async (manager) => {
      if (cap) {
        await lockUser(manager, cap.userId);
        const [open] = await manager.query<{ count: number; touchedAt: number }[]>(GATHERING_WITH, [cap.userId]);
        if (open && open.count >= cap.most) return open;
      }
      await this.write(manager, change);
      return null;
    });
  }

  /** Applies `decide` while the table is locked. If it throws, nothing changes. Null if there is no such table. */
  change(
    id: string,
    decide: (table: StoredTable, manager: EntityManager) => TableChange | Promise<TableChange>,
  ): Promise<(TableChange & { before: StoredTable }) | null> {
    return this.database.source.transaction(async (manager) => {
      // A statement of its own, or the read would show the seats as they were before the wait for the lock.
      await queryIn(manager, LOCK, [id]);
      const before = await readTable(manager, id);
      if (!before) return null;
      const change = await decide(before, manager);
      if (change.removal) {
        await change.removal.beforehand?.(manager);
        await manager.delete(TableRow, { id });
      } else if (change.table !== before) {
        await this.write(manager, change);
      }
      return { ...change, before };
    });
  }

  tally(tableId: string, since: number): Promise<{ userId: string; matches: number; wins: number }[]> {
    return queryPrepared(this.database.source, TALLY, [tableId, since]);
  }

  member(tableId: string, userId: string): Promise<Member | null> {
    return this.database.source.manager.findOneBy(TableMemberRow, { tableId, userId });
  }

  async hasStartedBefore(matchId: string, time: number): Promise<boolean> {
    const query = 'select from matches where id = $1 and started_at < $2';
    return (await this.database.source.query<unknown[]>(query, [matchId, time])).length > 0;
  }

  /** The tables that are gathering for a match, and at which this person has a seat. */
  gatheringWith(userId: string): Promise<Pick<TableRow, 'id' | 'rated'>[]> {
    const query =
      'select id, rated from tables join table_seats on table_id = id where user_id = $1 and match_id is null';
    return this.database.source.query(query, [userId]);
  }

  async liveAmong(matchIds: readonly string[]): Promise<string[]> {
    const query = 'select id from matches where id = any($1) and ended_at is null';
    return (await this.database.source.query<{ id: string }[]>(query, [matchIds])).map(({ id }) => id);
  }

  joinedBy(userId: string): Promise<Pick<TableRow, 'id' | 'matchId'>[]> {
    const query = 'select id, match_id as "matchId" from tables join table_members on table_id = id where user_id = $1';
    return this.database.source.query(query, [userId]);
  }

  /** Gathering tables that have not changed since `time`. `lastSeed` is their last match's. */
  untouchedSince(time: number): Promise<{ id: string; lastSeed: string | null; touchedAt: number }[]> {
    return this.database.source.query(UNTOUCHED, [time]);
  }

  /** Notes that each user is at each table now, if they have a seat there and it is gathering. */
  async markSeen(tableIds: readonly string[], userIds: readonly string[]): Promise<void> {
    await this.database.source.query(MARK_SEEN, [tableIds, userIds, Date.now()]);
  }

  /** The gathering tables at which anybody sits. */
  presence(): Promise<{ id: string; people: { seenAt: number; away: boolean; isHost: boolean }[] }[]> {
    return this.database.source.query(PRESENCE);
  }

  /** The people at hosted rated tables that are gathering. */
  ratedSeats(): Promise<{ id: string; userId: string }[]> {
    return this.database.source.query(RATED_SEATS);
  }

  readyChecks(): Promise<{ id: string; readyBy: number }[]> {
    return this.database.source.query(READY_CHECKS);
  }

  private async write(manager: EntityManager, { table, match }: TableChange): Promise<void> {
    if (match?.cap) {
      await lockUser(manager, match.cap.userId);
      const [live] = await manager.query<{ count: number }[]>(LIVE_WITH, [match.cap.userId]);
      if (live && live.count >= match.cap.most) throw new TooManyLiveMatches();
    }
    await writeTables(manager, [table]);
    if (!match) return;
    await writeMatch(manager, match.header, match.deal.at);
    if (table.ranked) await manager.query('delete from queue_entries where table_id = $1', [table.id]);
    await appendCommits(connectionOf(manager), [match.deal], this.database.hasOutbox);
  }
}
