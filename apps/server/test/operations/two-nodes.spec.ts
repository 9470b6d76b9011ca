import { cleanUp, startPostgres, startServer } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { PASSWORD } from '../support/accounts';
import { describeWithPostgres } from '../support/databases';
import { limitTests } from './parts/limits';
import { loggingTests } from './parts/logging';
import { probeTests } from './parts/probes';
import { proxyTests } from './parts/proxy';
import { stoppingTests } from './parts/stopping';
import { METRICS_TOKEN } from './support';

describeWithPostgres('a site in production', () => {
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
      startServer({ databaseUrl: url.href, env }),
      startServer({ databaseUrl: url.href }),
    ]);
    site.sql = new Client({ connectionString: url.href }).on('error', () => undefined);
    await site.sql.connect();
  });
  afterAll(async () => {
    await site.sql?.end();
    await cleanUp();
  });

  describe('probes and figures', () => probeTests(site));
  describe('limits', () => limitTests(site));
  describe('a proxy', () => proxyTests(site));
  describe('the log', () => loggingTests(site));
  // Last, since it stops a node and then the database.
  describe('stopping', () => stoppingTests(site));
});
