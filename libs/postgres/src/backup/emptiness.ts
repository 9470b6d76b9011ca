import { escapeIdentifier } from 'pg';
import type { QueryRunner } from 'typeorm';
import { migrationsIn, select, tablesIn } from './catalog';
import { BackupRefused } from './format';

/** What a server writes merely by starting. Any logged table that is not named here or below must have no rows. */
const WRITTEN_AT_START = new Set(['admin_invitations', 'card_sets', 'name_skeletons', 'nodes', 'signing_keys']);

/** CRUMBTRAIL_ADMIN_PASSWORD makes one account with one session. These clauses skip them, and what their visit leaves. */
const EXCEPT_FIRST_ADMIN = new Map([
  ['users', `where name_key is distinct from 'admin'`],
  ['sessions', 'offset 1'],
  ['visitor_hash_key', 'where false'],
  ['visitor_hashes', 'where false'],
]);

export function notEmpty(evidence: string): BackupRefused {
  return new BackupRefused(`the database is not empty (${evidence})`);
}

/** A database is empty if it has no tables, or if a server has started on it and nobody has come. */
export async function refuseUnlessEmpty(runner: QueryRunner): Promise<void> {
  const ours = new Set(runner.dataSource.migrations.map(({ name }) => name));
  const migrations = await migrationsIn(runner);
  if (migrations.some((name) => !ours.has(name))) throw notEmpty('a newer Crumbtrail or another program has used it');

  for (const { name, isUnlogged } of await tablesIn(runner)) {
    if (migrations.length === 0) throw notEmpty(`it has the table ${name}`);
    if (isUnlogged || WRITTEN_AT_START.has(name)) continue;
    const query = `select from ${escapeIdentifier(name)} ${EXCEPT_FIRST_ADMIN.get(name) ?? ''} limit 1`;
    if ((await select(runner, query)).length > 0) throw notEmpty(`it has rows in ${name}`);
  }
}
