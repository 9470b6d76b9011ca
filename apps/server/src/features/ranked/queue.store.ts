import { Database, insertIfAbsent } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import { In, IsNull } from 'typeorm';
import type { StoredTable } from '../tables/stored-table';
import { writeTable } from '../tables/table-sql';
import { lockForGame } from './game-lock';
import { QueueEntry } from './ranked.entities';

/** Enough for 500 tables at once. The rest are seen a moment later. */
const LONGEST_QUEUE_READ = 2000;

const WAITING = { where: { tableId: IsNull() }, order: { joinedAt: 'ASC' }, take: LONGEST_QUEUE_READ } as const;

const UNDO_IF_PLAYING = `
  delete from queue_entries where user_id = $1 and table_id is null and exists (
    select from match_seats join matches on id = match_id
    where user_id = $1 and place is null and ranked and ended_at is null and id <> all($2)
  )`;

@Injectable()
export class QueueStore {
  constructor(private readonly database: Database) {}

  /** Does nothing if they are queued already, or have a seat in a live ranked match other than those that they have `left`. */
  async join({ userId, game, rating, joinedAt }: Omit<QueueEntry, 'tableId'>, left: readonly string[]): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      await insertIfAbsent(manager, QueueEntry, { userId, game, rating, joinedAt });
      // The insert may have waited for their match to start, and only a later statement can see that match.
      await manager.query(UNDO_IF_PLAYING, [userId, left]);
    });
  }

  /** Does nothing during a ready check, which ends through its table. */
  async leave(userId: string): Promise<void> {
    await this.database.source.manager.delete(QueueEntry, { userId, tableId: IsNull() });
  }

  entryOf(userId: string): Promise<QueueEntry | null> {
    return this.database.source.manager.findOneBy(QueueEntry, { userId });
  }

  waiting(): Promise<QueueEntry[]> {
    return this.database.source.manager.find(QueueEntry, WAITING);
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
      const where = { ...WAITING.where, game };
      const tables = seat(await manager.find(QueueEntry, { ...WAITING, where, lock: { mode: 'pessimistic_write' } }));
      for (const table of tables) {
        await writeTable(manager, table);
        const people = table.seats.map((occupant) => occupant?.userId);
        await manager.update(QueueEntry, { userId: In(people) }, { tableId: table.id });
      }
      return tables;
    });
  }
}
