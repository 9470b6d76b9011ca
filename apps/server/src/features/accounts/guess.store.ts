import { createHmac } from 'node:crypto';
import { itemAt } from '@crumbtrail/engine';
import { Database, NOW } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { newToken } from '../../platform/tokens';

const CLEARED_AT_ONCE = 200;

/** Not the rows' own locks, since a bucket that is full has no row. In one order, or two guesses could deadlock. */
const LOCK = `
  select pg_advisory_xact_lock(hashtext('guess'), number)
  from (select hashtext(hash) as number from unnest($1::text[]) hash order by 1) numbers`;

/** A bucket that is dated ahead, after a step back of the clock, would otherwise not refill until then. */
const READ = `
  with redated as (update guess_buckets set at = ${NOW} where hash = any($1) and at > ${NOW})
  select hash, greatest(debt_ms - greatest(${NOW} - at, 0), 0) as "debtMs" from guess_buckets where hash = any($1)`;

const WRITE = `
  insert into guess_buckets select *, ${NOW} from unnest($1::text[], $2::integer[])
  on conflict (hash) do update set debt_ms = excluded.debt_ms, at = excluded.at`;

const CLEAR = `
  delete from guess_buckets where hash = any(array(
    select hash from guess_buckets where at + debt_ms < ${NOW} limit ${CLEARED_AT_ONCE} for update skip locked
  ))`;

/** The token buckets for wrong guesses, which all nodes share. A bucket's debt is the time until it is full again. */
@Injectable()
export class GuessStore {
  constructor(private readonly database: Database) {}

  /** Replaces these buckets' debts, one caller at a time. If `change` gives null, nothing is stored. */
  change(keys: readonly string[], change: (debtsMs: number[]) => number[] | null): Promise<void> {
    return this.database.source.transaction(async (manager) => {
      const secret = await secretIn(manager);
      const hashes = keys.map((key) => createHmac('sha256', secret).update(key).digest('base64url'));
      await manager.query(LOCK, [hashes]);
      const rows = await manager.query<{ hash: string; debtMs: number }[]>(READ, [hashes]);
      const debtsMs = change(hashes.map((hash) => rows.find((row) => row.hash === hash)?.debtMs ?? 0));
      if (debtsMs) await manager.query(WRITE, [hashes, debtsMs]);
    });
  }

  /** True if more may be left. */
  async clearSomeFull(): Promise<boolean> {
    const [, count] = await this.database.source.query<[unknown[], number]>(CLEAR);
    return count === CLEARED_AT_ONCE;
  }
}

/** Read each time, since a crash of the database loses it and the nodes must then agree on the next. */
async function secretIn(manager: EntityManager): Promise<string> {
  const read = (): Promise<{ secret: string }[]> => manager.query('select secret from guess_key');
  const [stored] = await read();
  if (stored) return stored.secret;
  await manager.query('insert into guess_key (secret) values ($1) on conflict do nothing', [newToken()]);
  return itemAt(await read(), 0).secret;
}
