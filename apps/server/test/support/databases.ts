import { resolve } from 'node:path';
import { openDatabase } from '@crumbtrail/postgres';
import { cleanUp, hasPostgres, startPostgres, startServer } from '@crumbtrail/testkit/services';

export const describeWithPostgres = hasPostgres() ? describe : describe.skip;

export const DATABASE_WORKER = resolve(__dirname, '../../../../dist/server/database-worker.js');

export const NO_LIMITS = { env: { CRUMBTRAIL_RATE_LIMITS: 'off' } };

/** One server for the enclosing suite. The fields are filled in before its first test. */
export function useServer(kind, options = {}) {
  const site = { server: null, postgres: null };
  beforeAll(async () => {
    if (kind === 'postgres') site.postgres = await startPostgres();
    site.server = await startServer({ ...options, databaseUrl: site.postgres?.url, isClusterMade: true });
  });
  afterAll(cleanUp);
  return site;
}

export function onBothDatabases(options, defineTests) {
  describe('on the embedded database', () => defineTests(useServer('embedded', options)));
  describeWithPostgres('on PostgreSQL', () => defineTests(useServer('postgres', options)));
}

/** Kills the server first, since the embedded database takes one process at a time. */
export async function openDatabaseOf({ server, postgres }) {
  await server.kill();
  return openDatabase(postgres ? { url: postgres.url } : { folder: server.dataFolder, workerFile: DATABASE_WORKER });
}
