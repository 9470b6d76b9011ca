import { itemAt } from '@crumbtrail/engine';
import { Database, type ReadByKey, readByKey } from '@crumbtrail/postgres';
import { LEAVING_REMEMBERED_MS } from '@crumbtrail/ratings';
import { Injectable } from '@nestjs/common';
import { type EntityManager, In, IsNull, LessThan } from 'typeorm';
import { lockUser } from '../accounts/user-locks';
import { requireNotPlaying } from '../tables/rated-play';
import { peopleAt } from '../tables/seating';
import type { StoredTable, TableChange } from '../tables/stored-table';
import { writeTables } from '../tables/table-sql';

import { DeclineRow, QueueEntry } from './ranked.entities';

/** Enough for 500 tables at once. The rest are seen a moment later. */
const LONGEST_QUEUE_READ = 2000;

const WAITING = {
  where: { tableId: IsNull() },
  order: { joinedAt: 'ASC', userId: 'ASC' },
  take: LONGEST_QUEUE_READ,
} as const;

const DAY_MS = 24 * 60 * 60 * 1000;

const PLAYING = `
  select count(*) from (
    select from matches join match_seats on match_id = id where ended_at is null and ranked limit ${LONGEST_QUEUE_READ}
  ) seats`;

const MARK_SEEN = `
  update queue_entries set seen_at = $2
  where user_id in (select user_id from queue_entries where user_id = any($1) for update skip locked)`;

const COUNT_GIVE_UPS = `
  insert into queue_give_ups values ($1, $2) on conflict (day) do update set count = queue_give_ups.count + $2`;

const SIGNED_OUT = `
  select user_id as "userId" from queue_entries entry
  where token_hash is not null and not exists (select from sessions where token_hash = entry.token_hash)`;

const ENTRY = `
  select user_id as "userId", ratings, joined_at as "joinedAt", seen_at as "seenAt", table_id as "tableId",
    token_hash as "tokenHash", setbacks
  from queue_entries where user_id = asked.key`;

const DECLINES = `
  select user_id as "userId", table_id as "tableId", at, missed from queue_declines where user_id = asked.key order by at desc`;

/** `sent-away` is by a sanction or an erasure, and costs no wait. */
export type Dropping = 'declined' | 'missed' | 'sent-away';

type NewEntry = Pick<QueueEntry, 'userId' | 'ratings' | 'joinedAt'> & { tokenHash?: string };

export interface QueueNow {
  readonly waiting: readonly QueueEntry[];
  /** How many people are in ranked matches. */
  readonly playing: number;
}

@Injectable()
export class QueueStore {
  /** Newest first. */
  readonly declinesOf: ReadByKey<DeclineRow>;
  private readonly entriesOf: ReadByKey<QueueEntry>;

  constructor(private readonly database: Database) {
    this.declinesOf = readByKey(database.source, DECLINES);
    this.entriesOf = readByKey(database.source, ENTRY);
  }

  /** False if they are queued already. It throws if they are in a ranked match, and `admit` may throw too. */
  join(entry: NewEntry, admit?: (leaverWaitsUntil: number) => void): Promise<boolean> {
    const { userId } = entry;
    return this.database.source.transaction(async (manager) => {
      // A hosted table's deal takes this lock too. The queue's own deal removes the entry as it makes the match.
      if (!(await lockUser(manager, userId)) || (await manager.existsBy(QueueEntry, { userId }))) return false;
      const leaverWaitsUntil = await requireNotPlaying(manager, userId);
      admit?.(leaverWaitsUntil);
      await manager.insert(QueueEntry, { ...entry, seenAt: entry.joinedAt });
      return true;
    });
  }

  /** Does nothing during a ready check. */
  async changeGames(userId: string, ratings: QueueEntry['ratings']): Promise<void> {
    await this.database.source.manager.update(QueueEntry, { userId, tableId: IsNull() }, { ratings });
  }

  /** Does nothing during a ready check, which ends through its table. */
  async leave(userId: string, why: Dropping): Promise<void> {
    await this.database.source.transaction(async (manager) => {
      const { affected } = await manager.delete(QueueEntry, { userId, tableId: IsNull() });
      if (affected && why !== 'sent-away') await countGiveUps(manager, 1);
    });
  }

  /** A row that is locked is being matched. It is skipped, so that this waits for nobody. */
  async markSeen(userIds: readonly string[]): Promise<void> {
    await this.database.source.query(MARK_SEEN, [userIds, Date.now()]);
  }

  givenUpSince(time: number): Promise<{ day: number; count: number }[]> {
    return this.database.source.query('select day, count from queue_give_ups where day >= $1 order by day', [
      dayOf(time),
    ]);
  }

  async entryOf(userId: string): Promise<QueueEntry | null> {
    return (await this.entriesOf(userId))[0] ?? null;
  }

  /** Those whose session has ended since they joined. */
  async signedOut(): Promise<string[]> {
    return (await this.database.source.query<{ userId: string }[]>(SIGNED_OUT)).map(({ userId }) => userId);
  }

  waiting(): Promise<QueueEntry[]> {
    return this.database.source.manager.find(QueueEntry, WAITING);
  }

  /** By game, of those not yet matched. */
  async lengths(): Promise<Map<string, number>> {
    const query =
      'select game, count(*) from queue_entries, json_object_keys(ratings) game where table_id is null group by game';
    const rows = await this.database.source.query<{ game: string; count: number }[]>(query);
    return new Map(rows.map(({ game, count }) => [game, count]));
  }

  /** Stores the tables that `seat` makes from those waiting, who can neither leave nor be seated twice meanwhile. */
  match(seat: (queue: QueueNow, manager: EntityManager) => Promise<StoredTable[]>): Promise<StoredTable[]> {
    return this.database.source.transaction(async (manager) => {
      await manager.query("select pg_advisory_xact_lock(hashtext('queue'), 0)");
      const waiting = await manager.find(QueueEntry, { ...WAITING, lock: { mode: 'pessimistic_write' } });
      const { count: playing } = itemAt(await manager.query<{ count: number }[]>(PLAYING), 0);
      const tables = await seat({ waiting, playing }, manager);
      await writeTables(manager, tables);
      for (const table of tables)
        await manager.update(QueueEntry, { userId: In(peopleAt(table)) }, { tableId: table.id });
      return tables;
    });
  }
}

/** Removes a ready check's table, unless the cards are dealt. Those who are not dropped go back to their places. */
export function cancelReadyCheck(table: StoredTable, dropped: readonly string[], why: Dropping): TableChange {
  if (table.matchId) return { table };
  return { table, removal: { beforehand: (manager) => dropFromCheck(manager, table.id, dropped, why) } };
}

async function dropFromCheck(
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
  // They have walked away from their wait.
  if (why === 'missed') await countGiveUps(manager, userIds.length);
}

async function countGiveUps(manager: EntityManager, count: number): Promise<void> {
  await manager.query(COUNT_GIVE_UPS, [dayOf(Date.now()), count]);
}

function dayOf(time: number): number {
  return Math.floor(time / DAY_MS);
}
