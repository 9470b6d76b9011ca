import 'reflect-metadata';
import { backUp } from '@crumbtrail/postgres';
import { log } from '../log';
import { connect, refuseMissingDatabase } from './database';
import { CommandFailed, messageOf } from './errors';
import { readSubject } from './subject';

export async function backup(args: string[]): Promise<number> {
  const { subject: file, settings } = readSubject(args, 'backup needs one file.');
  refuseMissingDatabase(settings);
  const database = await connect(settings, 'copy');
  // Caught, so that the half-written file is removed. A second signal ends the process at once.
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => interruption.abort());
  try {
    const rows = await backUp(database, file, interruption.signal);
    log(`Wrote ${rows} rows to ${file}. It holds every secret of the site, so keep it safe.`);
    return 0;
  } catch (error) {
    const reason = interruption.signal.aborted ? 'it was interrupted' : messageOf(error);
    throw new CommandFailed(`Cannot back up to ${file}: ${reason}.`);
  } finally {
    await database.close();
  }
}
