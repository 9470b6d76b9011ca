import 'reflect-metadata';
import { checkBackup, restore } from '@crumbtrail/postgres';
import { CommandFailed, messageOf } from '../platform/command-errors';
import { log } from '../platform/log';
import type { Settings } from '../platform/settings';
import { withDatabase } from './database';
import { refuseRunningSite } from './running-site/running-site';

export async function restoreBackup(file: string, settings: Settings): Promise<void> {
  await refuseRunningSite('restore', settings);
  const fail = (error: unknown): never => {
    throw new CommandFailed(`Cannot restore ${file}: ${messageOf(error)}.`);
  };
  // The file is checked first, so that a bad one creates no data folder.
  await checkBackup(file).catch(fail);
  await withDatabase(settings, 'copy', async (database) => {
    const { rows, madeAt, leftOut, hadStarted } = await restore(database, file).catch(fail);
    for (const table of leftOut) log(`Left out the table ${JSON.stringify(table)}, which is not Crumbtrail’s.`);
    log(`Restored ${rows} rows, as they were at ${new Date(madeAt).toISOString()}.`);
    if (hadStarted && settings.databaseUrl) log('If any server is running on this database, restart it now.');
  });
}
