import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { backUp, checkBackup, openDatabase, restore } from '@crumbtrail/postgres';
import { SESSION_ENDED } from '@crumbtrail/protocol';
import {
  cleanUp,
  runCrumbtrail,
  spawnCrumbtrail,
  startPostgres,
  startServer,
  temporaryFolder,
  waitFor,
} from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { MigrationExecutor } from 'typeorm';
import { account, PASSWORD, signIn, trySignIn } from './support/accounts';
import { expectCanBeFinished } from './support/autoplay';
import { upload, withFlavour } from './support/card-sets';
import { NO_LIMITS } from './support/databases';
import { abandon, deal, DRAW } from './support/matches';
import { downloadRecord, expectRecordVerifies } from './support/records';
import { guest, request, Visitor } from './support/visitor';

const env = { ...NO_LIMITS.env, CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD };
const AWKWARD_TEXT = 'Żaneta’s 🍿 "\\u0000" \\N null {a,b}';

afterAll(cleanUp);

const freshPath = (name = 'site.backup') => join(temporaryFolder(), name);
const crumbtrail = (url, ...args) => runCrumbtrail(args, { env: { DATABASE_URL: url } });
const succeeded = expect.objectContaining({ status: 0 });
const failedWith = (words) => expect.objectContaining({ status: 1, stderr: expect.stringContaining(words) });

async function query(url, sql) {
  const client = new Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

async function withDatabase(url, work) {
  const database = await openDatabase({ url }, 'copy');
  return work(database).finally(() => database.close());
}

/** Every logged row, sequence, constraint, index and trigger, queried independently of the backup's code. */
async function contentsOf(url) {
  const here = "'public'::regnamespace";
  const queries = {
    sequences: "select sequencename, last_value from pg_sequences where schemaname = 'public'",
    constraints: `select conname, pg_get_constraintdef(oid), convalidated from pg_constraint where connamespace = ${here}`,
    indexes: "select indexdef from pg_indexes where schemaname = 'public'",
    triggers: 'select pg_get_triggerdef(oid), tgenabled from pg_trigger where not tgisinternal',
    functions: `select proname from pg_proc where pronamespace = ${here}`,
  };
  const loggedTables = `select relname from pg_class where relnamespace = ${here} and relkind = 'r' and relpersistence = 'p'`;
  for (const { relname } of await query(url, loggedTables)) queries[relname] = `select * from ${relname}`;
  const parts = Object.entries(queries).map(([name, sql]) => `select '${name} ' || r::text as line from (${sql}) r`);
  return (await query(url, `${parts.join(' union all ')} order by 1`)).map(({ line }) => line);
}

/** A copy of a backup with its lines changed, and a matching checksum unless `keepChecksum`. */
function editedBackup(file, change, { keepChecksum = false } = {}) {
  const lines = gunzipSync(readFileSync(file)).toString().trimEnd().split('\n').map(JSON.parse);
  const oldChecksum = lines.pop();
  const text = change(lines).reduce((all, line) => `${all}${JSON.stringify(line)}\n`, '');
  const checksum = keepChecksum ? oldChecksum : { sha256: createHash('sha256').update(text).digest('hex') };
  return fileWith(gzipSync(`${text}${JSON.stringify(checksum)}\n`));
}

function fileWith(bytes) {
  const file = freshPath();
  writeFileSync(file, bytes);
  return file;
}

describe('a site on PostgreSQL', () => {
  let postgres, source, file, people, key, ended, record, running, started;
  let databases = 0;

  async function newDatabase(template = null) {
    const name = `copy${++databases}`;
    await postgres.query(`create database ${name} ${template ? `template ${template.split('/').pop()}` : ''}`);
    return Object.assign(new URL(postgres.url), { pathname: name }).href;
  }

  beforeAll(async () => {
    postgres = await startPostgres();
    [source, started] = [await newDatabase(), await newDatabase()];
    const [server, idle] = await Promise.all([source, started].map((url) => startServer({ databaseUrl: url, env })));
    people = [await account(server, 'Ada'), await guest(server)];
    [key] = (await people[0].ok('GET', '/keys')).keys;
    await upload(people[0], await withFlavour(server, 'Żubr 🍿'), { title: AWKWARD_TEXT });
    const { hash: cardSet } = await upload(people[0], await withFlavour(server));
    ended = (await deal(people, { cardSet })).match;
    await abandon(people, ended);
    record = await downloadRecord(people[0], ended);
    running = await deal(people, { cardSet });
    await running.mover.send(running.match, request('0', DRAW));
    await running.mover.ok('POST', `/matches/${running.match}/remarks`, { text: AWKWARD_TEXT });
    // The idle one is killed, so that it leaves behind all that a running node has written.
    await Promise.all([server.process.end('SIGTERM'), idle.kill()]);

    await query(
      source,
      `insert into ratings values ('${people[0].id}', 'odd', 0.1::float8 + 0.2::float8, 1e-300, 0, true, 0, 0,
         9007199254740993, '{"b": 1,  "a": "\\u0000", "b": 1.0}');
       insert into admin_invitations select repeat('x', n % 7) || n from generate_series(1, 2500) n;
       alter database copy1 set extra_float_digits = 0`,
    );
    file = freshPath();
    expect(await crumbtrail(source, 'backup', file)).toEqual(succeeded);
    await postgres.query('alter database copy1 reset all');
  });

  it('is backed up to a file that only its owner can read, even over one that anyone could', async () => {
    const open = freshPath();
    writeFileSync(open, 'old', { mode: 0o644 });
    await withDatabase(source, (database) => backUp(database, open));
    expect([file, open].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
  });

  describe('moved to the embedded database and back', () => {
    let url, contents, server;
    beforeAll(async () => {
      const [data, second] = [freshPath('data'), freshPath()];
      url = await newDatabase(started);
      expect(await runCrumbtrail(['restore', file, '--data', data])).toEqual(succeeded);
      expect(await runCrumbtrail(['backup', second, '--data', data])).toEqual(succeeded);
      expect(await crumbtrail(url, 'restore', second)).toEqual(succeeded);
      contents = await contentsOf(url);
      server = await startServer({ databaseUrl: url, env });
    }, 300_000);
    afterAll(() => server?.stop());

    it('has nothing changed', async () => expect(contents).toEqual(await contentsOf(source)));

    it('gives the same records, plays on, and signs with the same key', async () => {
      const moved = people.map((person) => person.at(server));
      expect((await signIn({ server, name: 'Ada' })).id).toBe(people[0].id);
      expect(await downloadRecord(moved[0], ended)).toBe(record);
      await expectCanBeFinished(moved, running.match);
      await expectRecordVerifies(await downloadRecord(moved[0], running.match), key);
    });

    it('reset-password gives a new password, and ends the old one, the recovery code and the sessions', async () => {
      const [bea, other] = [await account(server, 'Bea'), people[1].at(server)];
      const socket = await bea.connect();
      const { status, stdout } = await crumbtrail(url, 'reset-password', 'BEA');
      expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^\w{24}\n$/) });

      const recovery = { name: 'Bea', code: bea.recoveryCode, password: PASSWORD };
      expect((await new Visitor(server).call('POST', '/recoveries', recovery)).status).toBe(401);
      expect((await trySignIn(server, 'Bea')).status).toBe(401);
      expect((await bea.call('GET', '/me')).status).toBe(401);
      expect(await socket.closed()).toBe(SESSION_ENDED);
      expect((await other.call('GET', '/me')).status).toBe(200);
      expect((await signIn({ server, name: 'Bea' }, stdout.trim())).id).toBe(bea.id);
      expect(await crumbtrail(url, 'reset-password', 'Guest')).toEqual(failedWith('No account is named "Guest"'));
    });
  });

  it('restores a backup of the first schema, and migrates it', async () => {
    const [old, target, oldFile] = [await newDatabase(), await newDatabase(started), freshPath()];
    await withDatabase(old, async (database) => {
      const executor = new MigrationExecutor(database.source);
      await executor.executeMigration((await executor.getPendingMigrations())[0]);
      await query(old, "insert into users (id, name, created_at) values ('u', 'Old', 1)");
      await backUp(database, oldFile);
    });
    expect(await query(old, 'select name from migrations')).toHaveLength(1);
    await withDatabase(target, (database) => restore(database, oldFile));
    expect(await query(target, 'select name, role from users')).toEqual([{ name: 'Old', role: 'player' }]);
    const migrations = 'select name from migrations order by id';
    expect(await query(target, migrations)).toEqual(await query(source, migrations));
  });

  describe('while a backup is under way', () => {
    /** A table that comes first, and that cannot be read until `open` is called. */
    async function pausedBackup(path) {
      const url = await newDatabase(source);
      const keeper = new Client(url);
      await keeper.connect();
      await keeper.query(`
        create type gate as enum ('shut');
        create function pass(gate) returns text language sql as $$ select pg_advisory_lock_shared(7)::text $$;
        create cast (gate as text) with function pass(gate);
        create table a_gate as select 'shut'::gate;
        select pg_advisory_lock(7)`);
      const child = spawnCrumbtrail(['backup', path], { env: { DATABASE_URL: url } });
      const waiting = "select pid from pg_locks where locktype = 'advisory' and not granted";
      const { pid } = await waitFor('the backup to reach the gate', async () => (await postgres.query(waiting))[0]);
      return { url, child, pid, open: () => keeper.end() };
    }

    it('writes go on, and are not in it', async () => {
      const [path, target] = [freshPath(), await newDatabase()];
      const { url, child, open } = await pausedBackup(path);
      await query(url, "delete from sessions; update users set name = 'Changed'");
      await open();
      expect(await child.ended()).toBe(0);
      expect(await withDatabase(target, (database) => restore(database, path))).toMatchObject({ leftOut: ['a_gate'] });
      expect(await contentsOf(target)).toEqual(await contentsOf(source));
    });

    it.each(['a lost connection', 'Ctrl-C'])('%s leaves the last backup, and nothing else', async (trouble) => {
      const path = fileWith('the last backup');
      const { child, pid, open } = await pausedBackup(path);
      if (trouble === 'Ctrl-C') process.kill(child.pid, 'SIGINT');
      else await postgres.query('select pg_terminate_backend($1, 60000)', [pid]);
      await open();
      await child.ended();
      expect(child).toEqual(failedWith('Cannot back up'));
      expect(readdirSync(join(path, '..'))).toEqual(['site.backup']);
      expect(readFileSync(path, 'utf8')).toBe('the last backup');
    });
  });

  it('backs up neither to a folder nor from a database that is not ours', async () => {
    await expect(withDatabase(source, (database) => backUp(database, temporaryFolder()))).rejects.toThrow('plain file');
    await expect(withDatabase(postgres.url, (database) => backUp(database, freshPath()))).rejects.toThrow('never run');
  });

  describe('restore', () => {
    async function expectRefusal(url, path, words) {
      const before = await contentsOf(url);
      await expect(withDatabase(url, (database) => restore(database, path))).rejects.toThrow(words);
      expect(await contentsOf(url)).toEqual(before);
    }

    it.each([
      ['a guest', "insert into users (id, name, created_at) values ('u', 'Guest', 1)", 'rows in users'],
      ['an admin who has signed in', "insert into sessions select 't', 's', id, 1 from users", 'rows in sessions'],
      ['a newer schema', "insert into migrations (timestamp, name) values (1, 'Later')", 'a newer Crumbtrail'],
      ['somebody’s empty table', 'create table invoices (id integer)', 'invoices is not Crumbtrail’s'],
    ])('refuses a database with %s', async (_what, sql, words) => {
      const url = await newDatabase(started);
      await query(url, sql);
      await expectRefusal(url, file, words);
    });

    it('refuses the site itself, and another program’s database', async () => {
      expect(await crumbtrail(source, 'restore', file)).toEqual(failedWith('the database is not empty'));
      const url = await newDatabase();
      await query(url, 'create table users (id integer)');
      await expectRefusal(url, file, 'it has the table users');
    });

    it('notices a file that is cut short or changed anywhere', async () => {
      const bytes = readFileSync(file);
      // The first ten are gzip's own header, most of which means nothing.
      for (const at of [12, bytes.length >> 1, bytes.length - 9, bytes.length - 1]) {
        const flipped = Buffer.from(bytes).fill(~bytes[at], at, at + 1);
        for (const spoilt of [bytes.subarray(0, at), flipped])
          await expect(checkBackup(fileWith(spoilt))).rejects.toThrow(/damaged|not a Crumbtrail backup/);
      }
      for (const other of ['{"format":1}', gzipSync('{"format":1}\n'), gzipSync('')])
        await expect(checkBackup(fileWith(other))).rejects.toThrow('not a Crumbtrail backup');
    });

    it('makes no data folder for a damaged file', async () => {
      const [cut, data] = [fileWith(readFileSync(file).subarray(0, -100)), freshPath('data')];
      expect(await runCrumbtrail(['restore', cut, '--data', data])).toEqual(failedWith('damaged or cut short'));
      expect(existsSync(data)).toBe(false);
    });

    const without = (test) => (lines) => lines.filter((line) => !test(line));
    const isAda = (line) => line[1] === 'Ada';
    const headed = (change) => (lines) => lines.with(0, { ...lines[0], ...change(lines[0]) });
    it.each([
      ['a row gone under the old checksum', without(isAda), { keepChecksum: true }, 'damaged'],
      ['a row gone that others refer to', without(isAda), {}, 'violates foreign key'],
      ['a table gone', without((line) => line.table === 'queue_entries'), {}, 'lacks the table queue_entries'],
      ['a newer format', headed(() => ({ format: 2 })), {}, 'newer Crumbtrail (format 2)'],
      ['a newer schema', headed(({ migrations }) => ({ migrations: [...migrations, 'X'] })), {}, 'newer Crumbtrail'],
    ])('leaves nothing of a file with %s', (_what, change, options, words) =>
      expectRefusal(started, editedBackup(file, change, options), words),
    );
  });
});
