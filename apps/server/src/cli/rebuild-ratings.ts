import 'reflect-metadata';
import { games } from '@crumbtrail/catalog';
import { MatchHost } from '@crumbtrail/match';
import { PostgresMatchStore } from '@crumbtrail/postgres';
import { rebuildRatings } from '../features/ranked/ratings-rebuild';
import { RatingsRebuildStore } from '../features/ranked/ratings-rebuild.store';
import { logError } from '../platform/log';
import type { Settings } from '../platform/settings';
import { refuseMissingDatabase, withDatabase } from './database';
import { refuseRunningSite } from './running-site/running-site';

export async function rebuildAllRatings(settings: Settings): Promise<void> {
  await refuseRunningSite('rebuild-ratings', settings);
  refuseMissingDatabase(settings);
  await withDatabase(settings, 'use', async (database) => {
    const host = new MatchHost({
      store: new PostgresMatchStore(database),
      node: 'rebuild',
      attemptCap: null,
      onError: logError,
    });
    for (const { id } of games) {
      const count = await rebuildRatings({ store: new RatingsRebuildStore(database), host }, id, 'logs');
      process.stdout.write(`${id}: rebuilt from ${count} ranked ${count === 1 ? 'match' : 'matches'}\n`);
    }
  });
}
