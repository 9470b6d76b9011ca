import 'reflect-metadata';
import { constants, getPriority, setPriority } from 'node:os';
import { backUp, checkBackupTarget, openDatabase, withLiveCopy } from '@crumbtrail/postgres';
import { CommandFailed, messageOf } from '../platform/command-errors';
import { log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { DATABASE_WORKER, refuseMissingDatabase, withDatabase } from './database';
import { setShutdownDeadline } from './forced-exit';
import { RunningSite } from './running-site/running-site';

export async function backup(file: string, settings: Settings): Promise<void> {
  const site = await RunningSite.find(settings);
  if (!site) {
    refuseMissingDatabase(settings);
    return withDatabase(settings, 'copy', (database) => reporting(file, (signal) => backUp(database, file, signal)));
  }
  try {
    await site.holdCheckpoints();
    await reporting(file, (signal) => backUpRunningSite(site, settings.dataFolder, file, signal));
  } finally {
    site.hangUp();
  }
}

/** All the work is this process's, so play goes on however it stalls or ends. */
async function backUpRunningSite(
  site: RunningSite,
  folder: string,
  file: string,
  signal: AbortSignal,
): Promise<number> {
  await checkBackupTarget(file);
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  log(`Copying the database of the site that is running on ${folder}…`);
  let madeAt: number | undefined;
  try {
    return await withLiveCopy(folder, AbortSignal.any([signal, site.stopped]), async (copy) => {
      madeAt = Date.now();
      site.hangUp();
      log('Writing the backup from the copy…');
      const database = await openDatabase({ folder: copy, workerFile: DATABASE_WORKER, isThrowaway: true }, 'copy');
      return backUp(database, file, signal, madeAt).finally(() => database.close());
    });
  } catch (error) {
    if (madeAt !== undefined || !site.stopped.aborted) throw error;
    throw new Error('the site stopped meanwhile. Run the command again', { cause: error });
  }
}

/** `write` returns the number of rows. */
async function reporting(file: string, write: (signal: AbortSignal) => Promise<number>): Promise<void> {
  // Signals are caught so that the half-written file is removed. A second signal ends the process at once.
  const interruption = new AbortController();
  interruption.signal.addEventListener('abort', setShutdownDeadline);
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => interruption.abort());
  try {
    const rows = await write(interruption.signal);
    log(`Wrote ${rows} rows to ${file}. It holds every secret of the site, so keep it safe.`);
  } catch (error) {
    const reason = interruption.signal.aborted ? 'it was interrupted' : messageOf(error);
    throw new CommandFailed(`Cannot back up to ${file}: ${reason}.`);
  }
}
