import 'reflect-metadata';
import { checkBackup, restore } from '@crumbtrail/postgres';
import { log } from '../log';
import { connect } from './database';
import { CommandFailed, messageOf } from './errors';
import { readSubject } from './subject';

export async function restoreBackup(args: string[]): Promise<number> {
  const { subject: file, settings } = readSubject(args, 'restore needs one file.');
  const fail = (error: unknown): never => {
    throw new CommandFailed(`Cannot restore ${file}: ${messageOf(error)}.`);
  };
  // First, so that a bad file does not even make a data folder.
  await checkBackup(file).catch(fail);
  const database = await connect(settings, 'copy');
  try {
    const { rows, madeAt, leftOut, hadStarted } = await restore(database, file).catch(fail);
    for (const table of leftOut) log(`Left out the table ${JSON.stringify(table)}, which is not Crumbtrail’s.`);
    log(`Restored ${rows} rows, as they were at ${new Date(madeAt).toISOString()}.`);
    if (hadStarted && settings.databaseUrl) log('If any server is running on this database, restart it now.');
    return 0;
  } finally {
    await database.close();
  }
}
