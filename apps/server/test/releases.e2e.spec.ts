import { join } from 'node:path';
import { runCrumbtrail, startPostgres } from '@crumbtrail/testkit/services';
import { databaseTests, releases } from './support/releases';

describe.each(releases)('release $version', ({ folder, read, embedded, postgres }) => {
  describe('its PostgreSQL database', () =>
    databaseTests(postgres, async () => {
      const { url, query } = await startPostgres();
      await query(read('postgres.sql').toString());
      return { databaseUrl: url };
    }));

  describe('its backup, restored to PostgreSQL', () =>
    databaseTests(embedded, async () => {
      const { url } = await startPostgres();
      const result = await runCrumbtrail(['restore', join(folder, 'embedded-backup.gz')], {
        env: { DATABASE_URL: url },
      });
      expect(result).toMatchObject({ status: 0 });
      return { databaseUrl: url };
    }));
});
