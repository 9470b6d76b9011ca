import { useServer } from '../support/databases';
import { failOnLogged } from '../support/log';
import { disputeTests } from './parts/disputes';
import { dossierTests } from './parts/dossiers';
import { measureTests } from './parts/measures';
import { nameTests } from './parts/names';
import { staffTests } from './parts/staff';
import { MODERATED, useStaff } from './support';

// Moderators race each other here, which takes more than the embedded database's one connection.
const site = useStaff(useServer('postgres', MODERATED));
failOnLogged(site, /^\s+at /m);

describe('a dispute', () => disputeTests(site));
describe('measures', () => measureTests(site));
describe('the page on a person', () => dossierTests(site));
describe('names', () => nameTests(site));
describe('the staff', () => staffTests(site));

it.each(['moderation_log', 'observations'])('the database refuses any change to %s', async (table) => {
  for (const change of [`update ${table} set at = 0`, `delete from ${table}`, `truncate ${table}`])
    await expect(site.postgres.query(change)).rejects.toThrow(/append-only/);
});
