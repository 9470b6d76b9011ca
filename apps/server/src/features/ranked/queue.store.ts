import { Database, insertIfAbsent } from '@crumbtrail/postgres';
import { LEAVING_REMEMBERED_MS } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull, LessThan } from 'typeorm';
import type { StoredTable } from '../tables/stored-table';
import { writeTable } from '../tables/table-sql';
import { lockForGame } from './game-lock';
import { DeclineRow, QueueEntry } from './ranked.entities';

/** Enough for 500 tables at once. The rest are seen a moment later. */
const LONGEST_QUEUE_READ = 2000;

const WAITING = { where: { tableId: IsNull() }, order: { joinedAt: 'ASC' }, take: LONGEST_QUEUE_READ } as const;

const UNDO_IF_PLAYING = `
  delete from queue_entries where user_id = $1 and table_id is null and exists (
    select from match_seats join matches on id = match_id
    where user_id = $1 and place is null and ranked and ended_at is null and id <> all($2)
  )`;

const SIGNED_OUT = `
  select user_id as "userId" from queue_entries entry
  where token_hash is not null and not exists (select from sessions where token_hash = entry.token_hash)`;

/** `sent-away` is by a sanction or an erasure, and costs no wait. */
export type Dropping = 'declined' | 'missed' | 'sent-away';

type NewEntry = Pick<QueueEntry, 'userId' | 'game' | 'rating' | 'joinedAt'> & { tokenHash?: string };

@Injectable()
export class QueueStore {
  constructor(private readonly database: Database) {}

  /** Does nothing if they are queued already, or have a seat in a live ranked match other than those that they have `left`. */
  async join(entry: NewEntry, left: readonly string[]): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      await insertIfAbsent(manager, QueueEntry, entry);
      // The insert may have waited for their match to start, and only a later statement can see that match.
      await manager.query(UNDO_IF_PLAYING, [entry.userId, left]);
    });
  }

  /** Does nothing during a ready check, which ends through its table. */
  async leave(userId: string): Promise<void> {
    await this.database.source.manager.delete(QueueEntry, { userId, tableId: IsNull() });
  }

  entryOf(userId: string): Promise<QueueEntry | null> {
    return this.database.source.manager.findOneBy(QueueEntry, { userId });
  }

  /** Those whose session has ended since they joined. */
  async signedOut(): Promise<string[]> {
    return (await this.database.source.query<{ userId: string }[]>(SIGNED_OUT)).map(({ userId }) => userId);
  }

  /** Newest first. */
  declinesOf(userId: string): Promise<DeclineRow[]> {
    return this.database.source.manager.find(DeclineRow, { where: { userId }, order: { at: 'DESC' } });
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

/** Part of removing a ready check's table. Those who are not dropped go back to their places. */
export async function dropFromCheck(
  manager: EntityManager,
  tableId: string,
  userIds: readonly string[],
  why: Dropping,
): Promise<void> {
  await manager.delete(QueueEntry, { tableId, userId: In(userIds) });
  await manager.increment(QueueEntry, { tableId }, 'setbacks', 1);
  if (why === 'sent-away') return;
  const at = Date.now();
  await manager.delete(DeclineRow, { userId: In(userIds), at: LessThan(at - LEAVING_REMEMBERED_MS) });
  for (const userId of userIds) await manager.insert(DeclineRow, { userId, tableId, at, missed: why === 'missed' });
}
