import { Database, NOW } from '@crumbtrail/postgres';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { quickHash } from '../../platform/tokens';
import { skeletonsOf } from './names';

const ACCOUNTS_AT_ONCE = 500;

/** The user in `user_id` has erased themselves. */
const IS_ERASED = `exists (select from users where id = user_id and name = '')`;

/** Erasing oneself does not free a name while one of these runs. */
export const IS_SANCTIONED = `exists (
  select from measures where user_id = name_skeletons.user_id and kind in ('mute', 'bar', 'ban') and reversed_at is null
    and until > ${NOW}
)`;

const UNINDEXED = `
  select id, name || array(select former_name from measures where user_id = users.id and former_key is not null) as names
  from users where id > $1 and name_key is not null and not exists (select from name_skeletons where user_id = users.id)
  order by id limit ${ACCOUNTS_AT_ONCE}`;

const ADD = `
  insert into name_skeletons select * from json_to_recordset($1) as added (skeleton text, "userId" text)
  on conflict do nothing`;

/** Keeps names that look alike from belonging to two accounts. It stores hashes, so an erased name cannot be read back. */
@Injectable()
export class NameStore implements OnModuleInit {
  constructor(private readonly database: Database) {}

  /** Indexes the accounts of an older release, and forgets the names of erased ones whose sanctions have ended. */
  async onModuleInit(): Promise<void> {
    const { manager } = this.database.source;
    await manager.query(`delete from name_skeletons where ${IS_ERASED} and not ${IS_SANCTIONED}`);
    for (let after: string | undefined = ''; after !== undefined;) {
      const accounts: { id: string; names: string[] }[] = await manager.query(UNINDEXED, [after]);
      if (accounts.length > 0) await reserveNames(manager, accounts);
      after = accounts.at(-1)?.id;
    }
  }

  /** Whether this name is closed even to guests: it is that of an account erased under a sanction, or was taken from this user. */
  async isBarred(name: string, userId: string): Promise<boolean> {
    const { source } = this.database;
    const held = `select from name_skeletons where skeleton = any($1) and ${IS_ERASED} and ${IS_SANCTIONED}`;
    if ((await source.query<unknown[]>(held, [hashesOf(name)])).length > 0) return true;
    const reset = `select former_name as name from measures where user_id = $1 and kind = 'reset-name' and reversed_at is null`;
    const skeletons = skeletonsOf(name);
    return (await source.query<{ name: string }[]>(reset, [userId])).some((former) =>
      skeletonsOf(former.name).some((skeleton) => skeletons.includes(skeleton)),
    );
  }
}

/** Whether an account has, or has had, a name that looks like this. Until the transaction ends, no other can take one. */
export async function isNameTaken(manager: EntityManager, name: string): Promise<boolean> {
  const hashes = hashesOf(name).sort();
  for (const hash of hashes)
    await manager.query(`select pg_advisory_xact_lock(hashtext('name'), hashtext($1))`, [hash]);
  const query = `select from name_skeletons where skeleton = any($1) and (not ${IS_ERASED} or ${IS_SANCTIONED})`;
  return (await manager.query<unknown[]>(query, [hashes])).length > 0;
}

export async function reserveNames(
  manager: EntityManager,
  accounts: readonly { id: string; names: readonly string[] }[],
): Promise<void> {
  const rows = accounts.flatMap(({ id, names }) =>
    names.flatMap(hashesOf).map((skeleton) => ({ skeleton, userId: id })),
  );
  await manager.query(ADD, [JSON.stringify(rows)]);
}

function hashesOf(name: string): string[] {
  return skeletonsOf(name).map(quickHash);
}
