import { cleanUp, startPostgres, startServer } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { PASSWORD } from '../support/accounts';
import { CHEAP_HASHES } from '../support/preloads';
import { guessTests } from './parts/guesses';
import { limitTests } from './parts/limits';
import { loggingTests } from './parts/logging';
import { probeTests } from './parts/probes';
import { proxyTests } from './parts/proxy';
import { stoppingTests } from './parts/stopping';
import { METRICS_TOKEN, untilReady } from './support';

describe('a site in production', () => {
  /** `server` is set up for a proxy, Prometheus and a log collector. `plain` has no setting but the database. */
  const site = { postgres: null, server: null, plain: null, databasePassword: null, sql: null };

  beforeAll(async () => {
    site.postgres = await startPostgres();
    const url = new URL(site.postgres.url);
    url.password ||= 'cellar-door-key';
    site.databasePassword = url.password;
    const env = {
      CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD,
      CRUMBTRAIL_LOG_FORMAT: 'json',
      CRUMBTRAIL_LOG_LEVEL: 'debug',
      CRUMBTRAIL_METRICS_TOKEN: METRICS_TOKEN,
      CRUMBTRAIL_TRUSTED_PROXIES: 'loopback, 192.0.2.0/24',
    };
    [site.server, site.plain] = await Promise.all([
      startServer({ ...CHEAP_HASHES, databaseUrl: url.href, env, isLongRunning: true }),
      startServer({ ...CHEAP_HASHES, databaseUrl: url.href }),
    ]);
  });
  beforeEach(async () => {
    await site.plain.restartIfStopped();
    await untilReady(site.plain);
    site.sql = new Client(site.postgres.url).on('error', () => undefined);
    await site.sql.connect();
  });
  afterEach(() => site.sql.end());
  afterAll(cleanUp);

  describe('probes and metrics', () => probeTests(site));
  describe('limits', () => limitTests(site));
  describe('wrong guesses', () => guessTests(site));
  describe('a proxy', () => proxyTests(site));
  describe('the log', () => loggingTests(site));
  describe('stopping', () => stoppingTests(site));
});
