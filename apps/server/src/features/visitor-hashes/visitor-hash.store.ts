import { itemAt } from '@crumbtrail/engine';
import { Database } from '@crumbtrail/postgres';
import { type SharedUse, VISITOR_HASH_DAYS } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { newToken } from '../../platform/tokens';

const KEPT_MS = VISITOR_HASH_DAYS * 24 * 60 * 60 * 1000;
const CLEARED_AT_ONCE = 1000;
/** More people than a household has: a campus, a mobile network, or a proxy that the site does not know of. */
const CROWD = 10;
const MOST = { ownHashes: 100, usersOfHash: 20, listed: 20 };

/** The lock makes an erasure either wait for these rows or keep them out. */
const RECORD = `
  with present as (
    select id from users where id = any($1) and name <> '' order by id collate "C" for share
  ), used as (
    select distinct user_id, hash, kind from unnest($1::text[], $2::text[], $3::text[]) used (user_id, hash, kind)
    where user_id in (select id from present)
  ), stored as (
    insert into visitor_hashes select *, $4::bigint from used order by user_id, hash
    on conflict (user_id, hash) do update set last_at = excluded.last_at
  )
  select distinct used.user_id as "userId", earlier.user_id as "earlierId" from used, lateral (
    select user_id from visitor_hashes where hash = used.hash and user_id <> used.user_id and last_at > $5
    order by last_at desc limit ${MOST.usersOfHash}
  ) earlier
  where kind = 'browser' and not exists (select from visitor_hashes where (user_id, hash) = (used.user_id, used.hash))`;

const sharingWith = (whom: string): string => `
  with own as materialized (
    select hash, kind, last_at, exists (
      select from visitor_hashes where hash = latest.hash and last_at > $2 offset ${CROWD}
    ) as is_crowded
    from (
      select * from visitor_hashes where user_id = $1 and last_at > $2 order by kind desc, last_at desc limit ${MOST.ownHashes}
    ) latest
  )
  select other.user_id as "otherId", count(*) filter (where kind = 'browser') as browsers,
    count(*) filter (where kind = 'address') as addresses,
    coalesce(bool_and(is_crowded) filter (where kind = 'address'), false) as "isCrowded",
    max(least(own.last_at, other.last_at)) as "lastAt"
  from own, lateral (
    select user_id, last_at from visitor_hashes where hash = own.hash and last_at > $2 and ${whom}
    order by last_at desc limit ${MOST.usersOfHash}
  ) other
  group by 1 order by browsers desc, "isCrowded", addresses desc, "lastAt" desc, 1 limit ${MOST.listed}`;

const CLEAR = `
  delete from visitor_hashes where (user_id, hash) in (
    select user_id, hash from visitor_hashes where last_at <= $1 limit ${CLEARED_AT_ONCE} for update skip locked
  )`;

export interface VisitorHash {
  readonly userId: string;
  readonly kind: 'browser' | 'address';
  readonly hash: string;
}

/** A user has come for the first time on a browser that another has used. */
export interface Newcomer {
  readonly userId: string;
  readonly earlierId: string;
}

export type NewcomerListener = (manager: EntityManager, newcomers: readonly Newcomer[]) => Promise<void>;

export type Sharing = Omit<SharedUse, 'users' | 'banned'> & { readonly otherId: string };

@Injectable()
export class VisitorHashStore {
  constructor(private readonly database: Database) {}

  /** Makes the key if there is none. Of nodes that do so at once, one wins and the others take its key. */
  async key(): Promise<string> {
    const { source } = this.database;
    await source.query('insert into visitor_hash_key (secret) values ($1) on conflict do nothing', [newToken()]);
    return itemAt(await source.query<{ secret: string }[]>('select secret from visitor_hash_key'), 0).secret;
  }

  record(hashes: readonly VisitorHash[], listeners: readonly NewcomerListener[]): Promise<void> {
    const columns = (['userId', 'hash', 'kind'] as const).map((field) => hashes.map((row) => row[field]));
    return this.database.source.transaction(async (manager) => {
      const newcomers = await manager.query<Newcomer[]>(RECORD, [...columns, Date.now(), Date.now() - KEPT_MS]);
      if (newcomers.length > 0) for (const listener of listeners) await listener(manager, newcomers);
    });
  }

  sharing(userId: string, otherId?: string): Promise<Sharing[]> {
    const values = [userId, Date.now() - KEPT_MS];
    return this.database.source.transaction(async (manager) => {
      // The planner expects a few users of a hash, and a bitmap would read all of a crowd before the limit applied.
      await manager.query('set local enable_bitmapscan = off');
      return otherId === undefined
        ? manager.query<Sharing[]>(sharingWith('user_id <> $1'), values)
        : manager.query<Sharing[]>(sharingWith('user_id = $3'), [...values, otherId]);
    });
  }

  /** True if more may be left. */
  async clearSomeExpired(): Promise<boolean> {
    const [, count] = await this.database.source.query<[unknown[], number]>(CLEAR, [Date.now() - KEPT_MS]);
    return count === CLEARED_AT_ONCE;
  }
}
