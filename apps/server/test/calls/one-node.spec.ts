import { cleanUp, startServer } from '@crumbtrail/testkit/services';
import { useStaff } from '../moderation/support';
import { faultTests } from './parts/faults';
import { queueTests } from './parts/queue';
import { tableTests } from './parts/tables';
import { tournamentTests } from './parts/tournaments';
import { StandIn } from './stand-in';
import { callingServer } from './support';

describe('the webhook, on the embedded database', () => {
  const site = {};
  beforeAll(async () => {
    site.discord = await new StandIn().start();
    site.server = await startServer({ ...callingServer(`${site.discord.url}?thread_id=7`), isClusterMade: true });
  });
  afterAll(() => {
    site.discord.stop();
    return cleanUp();
  });
  useStaff(site);

  describe('a table', () => tableTests(site));
  describe('the queue', () => queueTests(site));
  describe('a tournament', () => tournamentTests(site));
  describe('a troubled receiver', () => faultTests(site));
});
