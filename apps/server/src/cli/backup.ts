import 'reflect-metadata';
import { backUp, type Database } from '@crumbtrail/postgres';
import { CommandFailed, messageOf } from '../platform/command-errors';
import { log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { refuseMissingDatabase, withDatabase } from './database';
import { setShutdownDeadline } from './forced-exit';

export async function backup(file: string, settings: Settings): Promise<void> {
  refuseMissingDatabase(settings);
  await withDatabase(settings, 'copy', (database) => writeBackup(database, file));
}

async function writeBackup(database: Database, file: string): Promise<void> {
  // Signals are caught so that the half-written file is removed. A second signal ends the process at once.
  const interruption = new AbortController();
  interruption.signal.addEventListener('abort', setShutdownDeadline);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => interruption.abort());
  try {
    const rows = await backUp(database, file, interruption.signal);
    log(`Wrote ${rows} rows to ${file}. It holds every secret of the site, so keep it safe.`);
  } catch (error) {
    const reason = interruption.signal.aborted ? 'it was interrupted' : messageOf(error);
    throw new CommandFailed(`Cannot back up to ${file}: ${reason}.`);
  }
}
