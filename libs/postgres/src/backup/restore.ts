import { escapeIdentifier } from 'pg';
import { MigrationExecutor, type QueryRunner } from 'typeorm';
import { type Database, MIGRATION_LOCK, migrationNames } from '../database';
import { foreignKeysIn, functionsIn, identifierList, MIGRATIONS_TABLE, sequencesIn, tablesIn } from './catalog';
import { notEmpty, refuseUnlessEmpty } from './emptiness';
import { readBackupFile } from './file';
import { type Backup, BackupRefused, fromNewerRelease, type Header } from './format';
import { TableLoader } from './table-loader';
import { inCopyTransaction } from './transaction';

export interface Restored {
  readonly madeAt: number;
  readonly rows: number;
  /** Tables that were beside ours in the old database, and that no migration makes. */
  readonly leftOut: readonly string[];
  /** Whether a server had started on this database before. */
  readonly hadStarted: boolean;
}

/** Reads the whole file, and throws if it is damaged or from a newer release. It needs no database. */
export function checkBackup(file: string): Promise<void> {
  return readBackupFile(file, async ({ header, entries }) => {
    refuseNewer(header);
    const reading = entries[Symbol.asyncIterator]();
    while (!(await reading.next()).done);
  });
}

/** In one transaction, builds the backup's schema, loads its rows, and runs the later migrations. */
export function restore(database: Database, file: string): Promise<Restored> {
  return readBackupFile(file, ({ header, entries }) =>
    inCopyTransaction(database, 'READ COMMITTED', async (runner) => {
      refuseNewer(header);
      await runner.query('select pg_advisory_xact_lock($1)', [MIGRATION_LOCK]);
      const dropped = await dropEmptySchema(runner);

      const executor = new MigrationExecutor(database.source, runner);
      for (const migration of await executor.getPendingMigrations())
        if (header.migrations.includes(migration.name)) await executor.executeMigration(migration);
      const loaded = await withoutConstraints(runner, () => load(runner, entries));
      await executor.executePendingMigrations();

      const rebuilt = await namesIn(runner);
      const foreign = dropped.find((name) => !rebuilt.includes(name));
      if (foreign) throw notEmpty(`${foreign} is not Crumbtrail’s`);
      await runner.query(`analyze ${identifierList(await tablesIn(runner))}`);
      return { ...loaded, madeAt: header.madeAt, hadStarted: dropped.length > 0 };
    }),
  );
}

function refuseNewer({ migrations }: Header): void {
  const unknown = migrations.find((name) => !migrationNames().includes(name));
  if (unknown !== undefined) throw fromNewerRelease(`migration ${JSON.stringify(unknown)}`);
}

async function namesIn(runner: QueryRunner): Promise<string[]> {
  return [...(await tablesIn(runner)), ...(await functionsIn(runner))].map(({ name }) => name);
}

/** Returns the names of what it dropped. */
async function dropEmptySchema(runner: QueryRunner): Promise<string[]> {
  // Once with no lock, so that a restore aimed at a live site by mistake does not hold up its play.
  await refuseUnlessEmpty(runner);
  const tables = await tablesIn(runner);
  if (tables.length === 0) return [];
  await runner.query(`lock table ${identifierList(tables)}`);
  await refuseUnlessEmpty(runner);

  const names = await namesIn(runner);
  await runner.query(`drop table ${identifierList(tables)}, ${MIGRATIONS_TABLE}`);
  for (const { name } of await functionsIn(runner)) await runner.query(`drop routine ${name}`);
  for (const sequence of await sequencesIn(runner)) await runner.query(`drop sequence ${identifierList([sequence])}`);
  return names;
}

/** Suspends foreign keys and triggers, so that rows can load in any order. Restoring the keys checks every row. */
async function withoutConstraints<Result>(runner: QueryRunner, work: () => Promise<Result>): Promise<Result> {
  const tables = (await tablesIn(runner)).map(({ name }) => escapeIdentifier(name));
  const keys = await foreignKeysIn(runner);
  for (const { owner, name } of keys) await runner.query(`alter table ${owner} drop constraint ${name}`);
  for (const table of tables) await runner.query(`alter table ${table} disable trigger user`);
  const result = await work();
  for (const table of tables) await runner.query(`alter table ${table} enable trigger user`);
  for (const { owner, name, definition } of keys)
    await runner.query(`alter table ${owner} add constraint ${name} ${definition}`);
  return result;
}

async function load(runner: QueryRunner, entries: Backup['entries']): Promise<Pick<Restored, 'rows' | 'leftOut'>> {
  const pending = new Map((await tablesIn(runner)).map((table) => [table.name, table]));
  const sequences = new Set((await sequencesIn(runner)).map(({ name }) => name));
  const leftOut: string[] = [];
  let rows = 0;
  let loader: TableLoader | undefined;

  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      if (loader) rows++;
      await loader?.add(entry);
    } else if ('table' in entry) {
      await loader?.flush();
      const table = pending.get(entry.table);
      pending.delete(entry.table);
      loader = table && new TableLoader(runner, table, entry.columns);
      // Rows that a migration put there are in the backup too.
      if (table) await runner.query(`delete from ${identifierList([table])}`);
      else leftOut.push(entry.table);
    } else if (sequences.has(entry.sequence)) {
      await runner.query('select setval($1, $2, $3)', [escapeIdentifier(entry.sequence), entry.value, entry.isUsed]);
    }
  }
  await loader?.flush();
  const [missing] = pending.keys();
  if (missing) throw new BackupRefused(`the file lacks the table ${missing}`);
  return { rows, leftOut };
}
