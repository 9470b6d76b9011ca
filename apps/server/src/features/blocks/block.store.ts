import { Database, prepared, queryIn } from '@crumbtrail/postgres';
import type { Block } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { lockUser } from '../accounts/user-locks';

export interface BlockedPair {
  readonly blockerId: string;
  readonly blockedId: string;
}

const PAIRS = 'select blocker_id as "blockerId", blocked_id as "blockedId" from blocks';

/** The subquery hides how many ids there are, or each call would be planned afresh. */
const BLOCKED_BY = prepared(`${PAIRS} where blocker_id = $1 and blocked_id = any(array(select unnest($2::text[])))`);

const LIST =
  'select name, avatar, at from blocks join users on id = blocked_id where blocker_id = $1 order by at desc, id';

/** The empty text keeps the second column out of the index search, which would try every pair of a thousand entrants. */
const APART = `
  select blocker_id as one, blocked_id as other from blocks where blocker_id = any($1) and blocked_id || '' = any($1)
  union select user_id, other_id from measures
  where kind = 'keep-apart' and reversed_at is null and user_id = any($1) and other_id = any($1) and user_id <> other_id`;

@Injectable()
export class BlockStore {
  constructor(private readonly database: Database) {}

  /** `gone` if either has just been erased, and `full` if the blocker has `most` others blocked already. */
  add({ blockerId, blockedId }: BlockedPair, most: number): Promise<'stored' | 'full' | 'gone'> {
    return this.database.source.transaction(async (manager) => {
      const pair = [blockerId, blockedId];
      // In one order, or two people who block each other at once would deadlock.
      for (const id of pair.toSorted()) if (!(await lockUser(manager, id))) return 'gone';
      const others = await manager.query<unknown[]>(`${PAIRS} where blocker_id = $1 and blocked_id <> $2`, pair);
      if (others.length >= most) return 'full';
      await manager.query('insert into blocks values ($1, $2, $3) on conflict do nothing', [...pair, Date.now()]);
      return 'stored';
    });
  }

  async remove({ blockerId, blockedId }: BlockedPair): Promise<void> {
    await this.database.source.query('delete from blocks where blocker_id = $1 and blocked_id = $2', [
      blockerId,
      blockedId,
    ]);
  }

  listOf(blockerId: string): Promise<Block[]> {
    return this.database.source.query(LIST, [blockerId]);
  }

  async blockedBy(
    blockerId: string,
    userIds: readonly string[],
    manager: EntityManager = this.database.source.manager,
  ): Promise<string[]> {
    return (await queryIn<BlockedPair>(manager, BLOCKED_BY, [blockerId, userIds])).map(({ blockedId }) => blockedId);
  }

  async apartAmong(userIds: readonly string[], manager: EntityManager): Promise<(readonly [string, string])[]> {
    const rows = await manager.query<{ one: string; other: string }[]>(APART, [userIds]);
    return rows.map(({ one, other }) => [one, other]);
  }

  against(blockedIds: readonly string[]): Promise<BlockedPair[]> {
    return this.database.source.query(`${PAIRS} where blocked_id = any($1)`, [blockedIds]);
  }
}
