import { join } from 'node:path';
import { type Database, FolderInUse, hasEmbedded, openDatabase } from '@crumbtrail/postgres';
import { log } from '../log';
import type { Settings } from '../settings';
import { CommandFailed, messageOf } from './errors';

/** For commands that must not make a new database out of a mistyped folder. */
export function refuseMissingDatabase({ databaseUrl, dataFolder }: Settings): void {
  if (!databaseUrl && !hasEmbedded(dataFolder))
    throw new CommandFailed(`There is no database in ${dataFolder}. Name its folder with --data, or set DATABASE_URL.`);
}

export async function connect({ databaseUrl, dataFolder }: Settings, purpose?: 'copy'): Promise<Database> {
  const place = databaseUrl ? 'the database at DATABASE_URL' : `the database in ${dataFolder}`;
  log(`Opening ${place}…`);
  const embedded = {
    folder: dataFolder,
    workerFile: join(__dirname, 'database-worker.js'),
    onCreating: () => log('This is its first start, so setting it up takes a few seconds.'),
  };
  try {
    return await openDatabase(databaseUrl ? { url: databaseUrl } : embedded, purpose);
  } catch (error) {
    throw new CommandFailed(error instanceof FolderInUse ? error.message : `Cannot open ${place}: ${messageOf(error)}`);
  }
}
