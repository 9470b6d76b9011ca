import { escapeIdentifier } from 'pg';
import type { QueryRunner } from 'typeorm';
import type { Database } from '../database';
import { BATCH, sizeOf } from './batch';
import { type CatalogTable, identifierList, migrationsIn, select, sequencesIn, tablesIn } from './catalog';
import { writeBackupFile } from './file';
import { BackupRefused, encodeBackup, type Entry, type Row } from './format';
import { inCopyTransaction } from './transaction';

/** Writes one snapshot of everything stored, while play goes on. Returns the number of rows. */
export async function backUp(database: Database, file: string, signal?: AbortSignal, madeAt?: number): Promise<number> {
  const toLock = await inCopyTransaction(database, 'READ COMMITTED', tablesIn);
  return inCopyTransaction(database, 'REPEATABLE READ', async (runner) => {
    // Before the first read, which takes the snapshot: a table that a migration rewrote after that would look empty.
    if (toLock.length > 0) await runner.query(`lock table ${identifierList(toLock)} in access share mode`);
    const migrations = await migrationsIn(runner);
    if (migrations.length === 0) throw new BackupRefused('Crumbtrail has never run on that database');

    let count = 0;
    async function* everything(): AsyncGenerator<Entry[]> {
      for (const table of await tablesIn(runner)) {
        yield [{ table: table.name, columns: table.columns.map(({ name }) => name) }];
        if (table.isUnlogged) continue;
        for await (const rows of rowsOf(runner, table)) {
          count += rows.length;
          yield rows;
        }
      }
      yield await sequences(runner);
    }
    await writeBackupFile(file, encodeBackup({ madeAt: madeAt ?? Date.now(), migrations }, everything()), signal);
    return count;
  });
}

async function* rowsOf(runner: QueryRunner, { name, columns }: CatalogTable): AsyncGenerator<Row[]> {
  const values = columns.map((column) => `${escapeIdentifier(column.name)}::text`).join(', ');
  await runner.query(
    `declare backup no scroll cursor for select to_json(array[${values}]::text[]) as row from ${escapeIdentifier(name)}`,
  );
  for (let wanted = 1; ;) {
    const rows = (await select<{ row: Row }>(runner, `fetch ${wanted} from backup`)).map(({ row }) => row);
    if (rows.length === 0) break;
    yield rows;
    // A signed record is a thousand times the size of a session, so each batch is sized by the rows of the last.
    const fitting = Math.ceil(BATCH.characters / Math.max(1, ...rows.map(sizeOf)));
    wanted = Math.min(fitting, wanted * 4, BATCH.rows);
  }
  await runner.query('close backup');
}

/** Sequences ignore the snapshot. They are read last, so each is at least as high as any row in the backup. */
async function sequences(runner: QueryRunner): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const { name } of await sequencesIn(runner)) {
    const query = `select last_value::text as value, is_called as "isUsed" from ${escapeIdentifier(name)}`;
    for (const state of await select<{ value: string; isUsed: boolean }>(runner, query))
      entries.push({ sequence: name, ...state });
  }
  return entries;
}
