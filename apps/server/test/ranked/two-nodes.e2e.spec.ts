import { openDatabase } from '@crumbtrail/postgres';
import { cleanUp, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { CHEAP_HASHES } from '../support/preloads';
import { queueRaceTests } from './parts/queue-races';
import { resultTests } from './parts/results';
import { RANKED_SERVER, RANKED_TIMES } from './support';

describe('ranked play on two nodes', () => {
  const site = {
    untilWaiting: (count) =>
      waitFor(`${count} to wait for a lock`, async () => {
        return (await site.postgres.query('select from pg_locks where not granted')).length >= count;
      }),
  };
  beforeAll(async () => {
    site.postgres = await startPostgres();
    const { url } = site.postgres;
    // Only the second has limits, and so only it makes leavers wait.
    site.nodes = await Promise.all(
      [RANKED_SERVER, { env: RANKED_TIMES }].map((options) =>
        startServer({ ...CHEAP_HASHES, ...options, databaseUrl: url }),
      ),
    );
    site.database = await openDatabase({ url });
  });
  afterAll(async () => {
    await site.database?.close();
    await cleanUp();
  });

  describe('the queue', () => queueRaceTests(site));
  describe('a result', () => resultTests(site));
});
