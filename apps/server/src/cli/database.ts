import type { Socket } from 'node:net';
import { join } from 'node:path';
import { type Database, FolderInUse, hasEmbedded, isOutage, openDatabase } from '@crumbtrail/postgres';
import { QueryFailedError } from 'typeorm';
import { CommandFailed, messageOf } from '../platform/command-errors';
import { log, logError, logWarning } from '../platform/log';
import type { Settings } from '../platform/settings';
import { tlsAdvice, withFullVerification } from './database-tls';
import { forceExit } from './forced-exit';

export const DATABASE_WORKER = join(__dirname, 'database-worker.js');

/** For commands that must not make a new database out of a mistyped folder. */
export function refuseMissingDatabase({ databaseUrl, dataFolder }: Settings): void {
  if (!databaseUrl && !hasEmbedded(dataFolder))
    throw new CommandFailed(`There is no database in ${dataFolder}. Name its folder with --data, or set DATABASE_URL.`);
}

/** Runs `work` with the database open. A database error becomes a CommandFailed, which prints no stack. */
export async function withDatabase<Result>(
  settings: Settings,
  purpose: 'use' | 'copy',
  work: (database: Database) => Promise<Result>,
  onCaller?: (socket: Socket) => void,
): Promise<Result> {
  const database = await connect(settings, purpose, onCaller);
  try {
    return await work(database);
  } catch (error) {
    if (!isOutage(error) && !(error instanceof QueryFailedError)) throw error;
    throw new CommandFailed(`Cannot use ${describeDatabase(settings)}: ${messageOf(error)}`);
  } finally {
    await database.close();
  }
}

async function connect(
  settings: Settings,
  purpose: 'use' | 'copy',
  onCaller?: (socket: Socket) => void,
): Promise<Database> {
  const { databaseUrl, dataFolder } = settings;
  const name = describeDatabase(settings);
  log(`Opening ${name}…`);
  const embedded = {
    folder: dataFolder,
    workerFile: DATABASE_WORKER,
    onCaller,
    onCreating: () => log('This is its first start, so setting it up takes a few seconds.'),
    onDown: (reason: string) => logWarning(`Trying to reopen ${name}, which failed: ${reason}.`),
    onReopened: () => log(`Reopened ${name}.`),
    onClosedUncleanly: (reason: string) => logWarning(`The next start will recover ${name}, which failed: ${reason}.`),
    onLost(reason: string) {
      logError(`Stopping, since ${name} cannot go on: ${reason}. Check the disk before you start again.`);
      forceExit();
    },
  };
  try {
    return await openDatabase(databaseUrl ? { url: withFullVerification(databaseUrl) } : embedded, purpose);
  } catch (error) {
    if (error instanceof FolderInUse) throw new CommandFailed(error.message);
    const advice = databaseUrl && tlsAdvice(error, databaseUrl);
    throw new CommandFailed(`Cannot open ${name}: ${messageOf(error)}${advice ? `\n${advice}` : ''}`);
  }
}

function describeDatabase({ databaseUrl, dataFolder }: Settings): string {
  return databaseUrl ? 'the database at DATABASE_URL' : `the database in ${dataFolder}`;
}
