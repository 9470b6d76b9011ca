import { cleanUp, runCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';
import { useServer } from '../support/databases';
import { leavingTests } from './parts/leaving';
import { listTests } from './parts/lists';
import { queueTests } from './parts/queue';
import { ratedTableTests } from './parts/rated-tables';
import { wholeMatchTests } from './parts/whole-matches';
import { RANKED_SERVER } from './support';

describe('on the embedded database', () => {
  const site = useServer('embedded', RANKED_SERVER);
  describe('the queue', () => queueTests(site));
  describe('rated tables', () => ratedTableTests(site));
  describe('leaving and pausing', () => leavingTests(site));
  describe('whole ranked matches', () => wholeMatchTests(site));
  describe('profiles and lists', () => listTests(site));
});

afterAll(cleanUp);

it.each([
  ['CRUMBTRAIL_RANKED_MOVE_MS', '99'],
  ['CRUMBTRAIL_RANKED_MOVE_MS', 'soon'],
  ['CRUMBTRAIL_RANKED_WINDOW_MS', '60001'],
  ['CRUMBTRAIL_RANKED_WINDOW_MS', '100.5'],
])('does not start with %s=%s', async (name, value) => {
  const args = ['serve', '--port', '0', '--data', temporaryFolder()];
  expect(await runCrumbtrail(args, { env: { [name]: value } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(name),
  });
});
