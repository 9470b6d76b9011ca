import 'reflect-metadata';
import { games } from '@crumbtrail/catalog';
import { MatchHost } from '@crumbtrail/match';
import { PostgresMatchStore, RefoldStore } from '@crumbtrail/postgres';
import { logFault } from '../log';
import { rebuildRatings } from '../ranked/rebuild';
import { readSettings } from '../settings';
import { connect, refuseMissingDatabase } from './database';

export async function rebuildAllRatings(args: string[]): Promise<number> {
  const settings = readSettings(args, process.env);
  refuseMissingDatabase(settings);
  const database = await connect(settings);
  try {
    const host = new MatchHost({
      store: new PostgresMatchStore(database),
      node: 'rebuild',
      attemptCap: null,
      reportFault: logFault,
    });
    for (const { id } of games) {
      const count = await rebuildRatings({ store: new RefoldStore(database), host }, id, 'logs');
      process.stdout.write(`${id}: rebuilt from ${count} ranked ${count === 1 ? 'match' : 'matches'}\n`);
    }
  } finally {
    await database.close();
  }
  return 0;
}
