import { execFileSync } from 'node:child_process';
import { chmodSync, chownSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase } from '@crumbtrail/postgres';
import {
  cleanUp,
  requireProgram,
  runCrumbtrail,
  startInstalledPostgres,
  startServer,
  waitFor,
} from '@crumbtrail/testkit/services';
import { tlsAdvice } from '../src/cli/database-tls';
import { METRICS_TOKEN, scrape, statusOf, untilReady } from './operations/support';
import { guest } from './support/visitor';

// These tests write in the server's own folder, so a container will not do.
describe('PostgreSQL as providers set it up', () => {
  let postgres, folder, server;
  const urlWith = (query, host = '127.0.0.1') => `postgres://postgres@${host}:${postgres.port}/postgres?${query}`;
  const rootCert = (name) => `sslrootcert=${encodeURIComponent(join(folder, name))}`;
  const run = (url) => runCrumbtrail(['rebuild-ratings'], { env: { DATABASE_URL: url } });

  /** Without starting the command, which takes a second. */
  async function expectAdvice(url, advice) {
    const error = await openDatabase({ url }, 'copy').catch((error) => error);
    expect(tlsAdvice(error, url)).toContain(advice);
  }

  function certify(name, ...flags) {
    const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:prime256v1', '-nodes', '-keyout', `${name}.key`];
    const args = ['req', '-x509', ...key, '-subj', `/CN=${name}`, '-out', `${name}.crt`, ...flags];
    execFileSync(requireProgram('openssl'), args, { cwd: folder, stdio: 'pipe' });
  }

  async function configure(setting) {
    await postgres.query(`alter system set ${setting}`);
    await postgres.query('select pg_reload_conf()');
  }

  async function startOwnPostgres() {
    postgres = await startInstalledPostgres();
    [{ data_directory: folder }] = await postgres.query('show data_directory');
  }

  describe('with no TLS', () => {
    beforeAll(async () => {
      await startOwnPostgres();
      server = await startServer({ databaseUrl: postgres.url, env: { CRUMBTRAIL_METRICS_TOKEN: METRICS_TOKEN } });
    });
    afterAll(cleanUp);

    it('is not ready while transactions are read-only, and is again afterwards', async () => {
      await configure('default_transaction_read_only = on');
      await untilReady(server, 503);
      expect(await statusOf(server, '/healthz')).toBe(200);
      expect(await scrape(server)).toMatchObject({ crumbtrail_database_up: 0 });
      expect((await run(postgres.url)).stderr).toMatch(/\nCannot use the database at DATABASE_URL: .*read-only.*\n$/);
      await configure('default_transaction_read_only = off');
      await untilReady(server);
      await guest(server);
    });

    it('is not ready on a standby, until that is promoted', async () => {
      writeFileSync(join(folder, 'standby.signal'), '');
      await postgres.restart();
      await waitFor('the standby to answer', async () => (await statusOf(server, '/healthz')) === 200);
      await untilReady(server, 503);
      await postgres.query('select pg_promote()');
      await untilReady(server);
    });

    it('asks the database at most twice a second, however many ask it', async () => {
      const startedAt = performance.now();
      await postgres.query(`
      create sequence checks;
      create function count_check() returns trigger language plpgsql as $$ begin perform nextval('checks'); return null; end $$;
      create trigger counted after update on nodes execute function count_check()`);
      const askOften = async () => {
        for (let round = 0; round < 10; round++) await statusOf(server, '/readyz');
      };
      await Promise.all(Array.from({ length: 20 }, askOften));
      const [{ count }] = await postgres.query('select last_value::integer as count from checks');
      expect(count).toBeLessThanOrEqual(1 + (performance.now() - startedAt) / 500);
    });

    it('says what to do if the server has no TLS', () =>
      expectAdvice(urlWith('sslmode=verify-full'), 'sslmode=disable'));
  });

  describe('with TLS under a CA of its own', () => {
    afterAll(cleanUp);
    beforeAll(async () => {
      await startOwnPostgres();
      certify('ca');
      certify('stranger');
      certify('server', '-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'subjectAltName=DNS:localhost');
      const { uid, gid } = statSync(folder);
      chownSync(join(folder, 'server.key'), uid, gid);
      chmodSync(join(folder, 'server.key'), 0o600);
      await configure('ssl = on');
      const rules = join(folder, 'pg_hba.conf');
      writeFileSync(rules, readFileSync(rules, 'utf8').replace(/^host /gm, 'hostssl '));
      await postgres.restart();
    });

    it.each([
      ['no TLS is asked for', () => '', 'may demand TLS'],
      ['the CA’s file is a folder', () => rootCert(''), 'sslrootcert must name a file'],
      ['libpq’s word for the public CAs is used', () => 'sslrootcert=system', 'leave sslrootcert out'],
      ['another CA is named', () => rootCert('stranger.crt'), 'the CA that signed'],
      ['the CA’s file is missing', () => rootCert('missing.crt'), 'sslrootcert must name a file'],
      ['the host is not in the certificate', () => rootCert('ca.crt'), 'uselibpqcompat=true&sslmode=verify-ca'],
    ])('says what to write if %s', (_name, query, advice) => expectAdvice(urlWith(query()), advice));

    it('still verifies under sslmode=require, and says what to write, with no warning from the driver', async () => {
      const { status, stderr } = await run(urlWith('sslmode=require', 'localhost'));
      expect(status).toBe(1);
      expect(stderr).toMatch(/^Opening .*\nCannot open .*\n.*sslmode=verify-full&sslrootcert=\/path\/to\/ca.pem.*\n$/);
    });

    it.each([
      ['sslmode=verify-full', 'localhost'],
      ['uselibpqcompat=true&sslmode=verify-ca', '127.0.0.1'],
    ])('connects with %s and sslrootcert, as it advises', async (mode, host) => {
      const { status, stderr } = await run(urlWith(`${mode}&${rootCert('ca.crt')}`, host));
      expect({ status, stderr }).toEqual({ status: 0, stderr: 'Opening the database at DATABASE_URL…\n' });
    });
  });
});
