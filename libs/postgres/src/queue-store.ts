import type { Database } from './database';
import { lockForGame } from './locks';
import { writeTable } from './table-sql';
import type { StoredTable } from './table-store';

export interface QueueEntry {
  readonly userId: string;
  readonly game: string;
  readonly rating: number;
  readonly joinedAt: number;
  /** Set during the ready check. */
  readonly tableId: string | null;
}

/** Enough for 500 tables at once. The rest are seen a moment later. */
const LONGEST_QUEUE_READ = 2000;

const ENTRIES = `select user_id as "userId", game, rating, joined_at as "joinedAt", table_id as "tableId" from queue_entries`;

const JOIN = `insert into queue_entries (user_id, game, rating, joined_at) values ($1, $2, $3, $4) on conflict do nothing`;

const UNDO_IF_PLAYING = `
  delete from queue_entries where user_id = $1 and table_id is null and exists (
    select from match_seats join matches on id = match_id
    where user_id = $1 and place is null and ranked and ended_at is null and id <> all($2)
  )`;

/** A person has one row at most, so they are in one queue at a time. */
export class QueueStore {
  constructor(private readonly database: Database) {}

  /** Does nothing if they are queued already, or have a seat in a live ranked match other than those that they have `left`. */
  async join({ userId, game, rating, joinedAt }: Omit<QueueEntry, 'tableId'>, left: readonly string[]): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      await manager.query(JOIN, [userId, game, rating, joinedAt]);
      // The insert may have waited for their match to start, and only a later statement can see that match.
      await manager.query(UNDO_IF_PLAYING, [userId, left]);
    });
  }

  /** Does nothing during a ready check, which ends through its table. */
  async leave(userId: string): Promise<void> {
    await this.database.source.query('delete from queue_entries where user_id = $1 and table_id is null', [userId]);
  }

  async entryOf(userId: string): Promise<QueueEntry | null> {
    const [entry] = await this.database.source.query<QueueEntry[]>(`${ENTRIES} where user_id = $1`, [userId]);
    return entry ?? null;
  }

  waiting(): Promise<QueueEntry[]> {
    return this.database.source.query(
      `${ENTRIES} where table_id is null order by joined_at limit ${LONGEST_QUEUE_READ}`,
    );
  }

  /** By game, of those not yet matched. */
  async lengths(): Promise<Map<string, number>> {
    const query = 'select game, count(*) from queue_entries where table_id is null group by game';
    const rows = await this.database.source.query<{ game: string; count: number }[]>(query);
    return new Map(rows.map(({ game, count }) => [game, count]));
  }

  /** Stores the tables that `seat` makes from those waiting, who can neither leave nor be seated twice meanwhile. */
  match(game: string, seat: (waiting: QueueEntry[]) => StoredTable[]): Promise<StoredTable[]> {
    return this.database.source.transaction(async (manager) => {
      await lockForGame(manager, 'queue', game);
      const query = `${ENTRIES} where game = $1 and table_id is null order by joined_at limit ${LONGEST_QUEUE_READ} for update`;
      const tables = seat(await manager.query<QueueEntry[]>(query, [game]));
      for (const table of tables) {
        await writeTable(manager, table);
        const people = table.seats.map((occupant) => occupant?.userId);
        await manager.query('update queue_entries set table_id = $1 where user_id = any($2)', [table.id, people]);
      }
      return tables;
    });
  }
}
