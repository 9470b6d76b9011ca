import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDatabase, prepared, queryIn } from '@crumbtrail/postgres';
import {
  cleanUp,
  freePort,
  requireProgram,
  startChild,
  startPostgres,
  startServer,
  temporaryFolder,
  waitFor,
} from '@crumbtrail/testkit/services';
import { expectCanBeFinished } from './support/autoplay';
import { dealToGuests } from './support/matches';

/** Each transaction gets another session than the last. Prepared statements are not tracked. */
async function startPgBouncer(postgres) {
  const [folder, port, { password }] = [temporaryFolder(), await freePort(), new URL(postgres.url)];
  chmodSync(folder, 0o755);
  const file = join(folder, 'pgbouncer.ini');
  writeFileSync(
    file,
    `[databases]
postgres = host=127.0.0.1 port=${postgres.port} user=postgres ${password && `password=${password}`}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
`,
  );
  const child = startChild(
    requireProgram('pgbouncer'),
    [...(process.getuid() === 0 ? ['--user', 'nobody'] : []), file],
    {},
  );
  await waitFor('PgBouncer to start', () => {
    if (child.status !== null) throw new Error(child.stderr);
    return child.stderr.includes('process up');
  });
  return `postgres://postgres@127.0.0.1:${port}/postgres`;
}

describe('through PgBouncer in transaction mode', () => {
  let postgres, databaseUrl;
  beforeAll(async () => {
    postgres = await startPostgres();
    databaseUrl = await startPgBouncer(postgres);
  });
  afterAll(cleanUp);

  it('a transaction prepares no statement, as it does on a direct connection', async () => {
    const statement = prepared('select name from pg_prepared_statements');
    const isPreparedAt = async (url) => {
      const database = await openDatabase({ url }, 'copy');
      const rows = await database.source.transaction((manager) => queryIn(manager, statement, []));
      await database.close();
      return rows.some(({ name }) => name === statement.name);
    };
    expect([await isPreparedAt(databaseUrl), await isPreparedAt(postgres.url)]).toEqual([false, true]);
  });

  it('nodes start together and one after another, leave no lock, and play', async () => {
    const nodes = await Promise.all([startServer({ databaseUrl }), startServer({ databaseUrl })]);
    await nodes[1].restart();
    // A node that has just started holds one for a moment, to clear idle guests. One that was left would stay for good.
    const locks = () => postgres.query("select from pg_locks where locktype = 'advisory'");
    await waitFor('no lock to be held', async () => (await locks()).length === 0);

    for (const node of nodes) {
      const { match, people } = await dealToGuests(node);
      await expectCanBeFinished(people, match);
      expect(node.process.stderr).not.toMatch(/rror|not answering/);
    }
  });
});
