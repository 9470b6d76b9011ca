import { resolve } from 'node:path';
import { cleanUp, startPostgres, startServer } from '@crumbtrail/testkit/services';
import { CHEAP_HASHES } from './preloads';

export const DATABASE_WORKER = resolve(__dirname, '../../../../dist/server/database-worker.js');

export const NO_LIMITS = { env: { CRUMBTRAIL_RATE_LIMITS: 'off' } };

/** One server for the enclosing suite. The fields are filled in before its first test. */
export function useServer(kind, options = {}) {
  const site = { server: null, postgres: null };
  beforeAll(async () => {
    if (kind === 'postgres') site.postgres = await startPostgres();
    site.server = await startServer({
      ...CHEAP_HASHES,
      ...options,
      databaseUrl: site.postgres?.url,
      isClusterMade: true,
    });
  });
  afterAll(cleanUp);
  return site;
}

/** Kills the server first, since the embedded database takes one process at a time. */
export async function openDatabaseOf({ server, postgres }) {
  await server.kill();
  // Jest takes a second to load TypeORM, and most suites do without it.
  const { openDatabase } = await import('@crumbtrail/postgres');
  return openDatabase(postgres ? { url: postgres.url } : { folder: server.dataFolder, workerFile: DATABASE_WORKER });
}
