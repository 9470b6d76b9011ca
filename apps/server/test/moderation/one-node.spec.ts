import { onBothDatabases, openDatabaseOf } from '../support/databases';
import { disputeTests } from './parts/disputes';
import { findingTests } from './parts/findings';
import { measureTests } from './parts/measures';
import { staffTests } from './parts/staff';
import { MODERATED, useStaff } from './support';

onBothDatabases(MODERATED, (site) => {
  useStaff(site);
  describe('the evidence', () => findingTests(site));
  describe('a dispute', () => disputeTests(site));
  describe('measures', () => measureTests(site));
  describe('the staff', () => staffTests(site));

  // Last, since it stops the server.
  describe('afterwards', () => {
    it('no fault has been logged', () => {
      expect(site.server.process.stderr).not.toMatch(/^\s+at /m);
    });

    it('the database refuses any change to the moderation log or the observations', async () => {
      const database = await openDatabaseOf(site);
      try {
        for (const table of ['moderation_log', 'observations'])
          for (const change of [`update ${table} set at = 0`, `delete from ${table}`, `truncate ${table}`])
            await expect(database.source.query(change)).rejects.toThrow(/append-only/);
      } finally {
        await database.close();
      }
    });
  });
});
