import assert from 'node:assert';
import type { Card } from '@crumbtrail/engine';
import type { Commit, MatchHeader, MatchSeat } from '@crumbtrail/match';
import { type EntityManager, LessThan } from 'typeorm';
import { appendCommits } from './commit-sql';
import type { Database } from './database';
import { lineOf } from './direct-line';
import { CardSetRow, TableMemberRow, TableRow } from './entities';
import { readTable, writeMatch, writeTable } from './table-sql';

const CHORES_AT_ONCE = 100;

const UNTOUCHED = `
  select tables.id, matches.seed as "lastSeed" from tables left join matches on matches.id = last_match_id
  where match_id is null and touched_at < $1 limit ${CHORES_AT_ONCE}`;

const AWAITING_HOST = `
  select id from tables join table_seats host on (host.table_id, host.user_id) = (id, host_id)
  where match_id is null and not host.ready and host.taken_at < $1
    and exists (select from table_seats where table_id = id and ready and user_id is not null)
  limit ${CHORES_AT_ONCE}`;

const GATHERING_WITH = `
  select count(*) as count, min(touched_at) as "touchedAt" from tables join table_seats on table_id = id
  where user_id = $1 and match_id is null`;

export interface Occupant extends MatchSeat {
  readonly nonce: string | null;
  /** A seat kept from the last match, or given by the queue, is not ready until its person takes it. */
  readonly ready: boolean;
  readonly takenAt: number;
}

export interface StoredTable extends Readonly<Omit<TableRow, 'seatCount'>> {
  /** One for each seat, null while it is free. */
  readonly seats: readonly (Occupant | null)[];
  /** Those who have been let in, whether or not they have a seat now. `waitingSince` asks for one in the next match. */
  readonly members: readonly Readonly<Omit<TableMemberRow, 'tableId'>>[];
}

/** A table as it should now be, with whatever must be stored in the same transaction. */
export interface TableChange {
  readonly table: StoredTable;
  readonly match?: { readonly header: MatchHeader; readonly deal: Commit };
  /** Only for a table that never had a match. Those whom the queue put there go back to it, unless they are `dropped`. */
  readonly removal?: { readonly dropped: readonly string[] };
}

/** Reads a set inside the transaction that is under way. */
export type CardsReader = (hash: string) => Promise<readonly Card[]>;

export class TableStore {
  constructor(private readonly database: Database) {}

  find(id: string): Promise<StoredTable | null> {
    return readTable(this.database.source.manager, id);
  }

  /**
   * Null once it is stored. If that person already has a seat at `most` gathering tables, it is not, and this says when the
   * stalest of them was last touched.
   */
  create(
    change: TableChange,
    cap: { userId: string; most: number } | null = null,
  ): Promise<{ touchedAt: number } | null> {
    return this.database.source.transaction(async (manager) => {
      if (cap) {
        // One at a time for each person, or a burst would all count before any had been stored.
        await manager.query('select from users where id = $1 for no key update', [cap.userId]);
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
    decide: (table: StoredTable, cardsOf: CardsReader) => TableChange | Promise<TableChange>,
  ): Promise<(TableChange & { before: StoredTable }) | null> {
    return this.database.source.transaction(async (manager) => {
      // Apart from the read, which would otherwise show the seats as they were before the wait for the lock.
      await manager.query('select from tables where id = $1 for update', [id]);
      const before = await readTable(manager, id);
      if (!before) return null;
      const change = await decide(before, async (hash) => (await manager.findOneByOrFail(CardSetRow, { hash })).cards);
      if (change.removal) {
        await manager.query('delete from queue_entries where table_id = $1 and user_id = any($2)', [
          id,
          change.removal.dropped,
        ]);
        await manager.delete(TableRow, { id });
      } else if (change.table !== before) {
        await this.write(manager, change);
      }
      return { ...change, before };
    });
  }

  isMember(tableId: string, userId: string): Promise<boolean> {
    return this.database.source.manager.existsBy(TableMemberRow, { tableId, userId });
  }

  /** The tables that are gathering for a match, and at which this person has a seat. */
  async gatheringWith(userId: string): Promise<string[]> {
    const query = 'select id from tables join table_seats on table_id = id where user_id = $1 and match_id is null';
    return (await this.database.source.query<{ id: string }[]>(query, [userId])).map(({ id }) => id);
  }

  joinedBy(userId: string): Promise<Pick<TableRow, 'id' | 'matchId'>[]> {
    const query = 'select id, match_id as "matchId" from tables join table_members on table_id = id where user_id = $1';
    return this.database.source.query(query, [userId]);
  }

  /** Of those that are gathering. `lastSeed` is their last match's. */
  untouchedSince(time: number): Promise<{ id: string; lastSeed: string | null }[]> {
    return this.database.source.query(UNTOUCHED, [time]);
  }

  /** Where somebody is ready, and the host has not been since before `time`. */
  async awaitingHostSince(time: number): Promise<string[]> {
    return (await this.database.source.query<{ id: string }[]>(AWAITING_HOST, [time])).map(({ id }) => id);
  }

  async readyChecksEndedBy(time: number): Promise<string[]> {
    const rows = await this.database.source.manager.find(TableRow, {
      select: { id: true },
      where: { readyBy: LessThan(time) },
      take: CHORES_AT_ONCE,
    });
    return rows.map(({ id }) => id);
  }

  private async write(manager: EntityManager, { table, match }: TableChange): Promise<void> {
    await writeTable(manager, table);
    if (!match) return;
    await writeMatch(manager, match.header, match.deal.at);
    assert(manager.queryRunner, 'A deal is stored in its table’s transaction');
    await appendCommits(lineOf(manager.queryRunner), [match.deal], this.database.hasOutbox);
  }
}
