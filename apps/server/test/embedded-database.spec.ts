import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isOutage, openDatabase } from '@crumbtrail/postgres';
import { cleanUp, copyBlankCluster, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { DATABASE_WORKER } from './support/databases';
import { faultyDisk } from './support/disk';
import { readMoreThanItsHeap } from './support/large-replies';

afterAll(cleanUp);

describe('the embedded database', () => {
  const [folder, disk] = [temporaryFolder(), faultyDisk()];
  const listener = { onDown: jest.fn(), onReopened: jest.fn(), onClosedUncleanly: jest.fn(), onLost: jest.fn() };
  const open = () => openDatabase({ folder, workerFile: disk.workerFile, ...listener }, 'copy');
  const query = (sql) => database.source.query(sql);
  const stored = async () => (await query('select name from kept')).map(({ name }) => name);
  const acknowledged = [];
  let database;

  async function store(name) {
    await query(`insert into kept values ('${name}')`);
    acknowledged.push(name);
  }

  /** Fills more log segments than an earlier checkpoint can have left for reuse. */
  async function storeInNewSegments() {
    for (let segment = 0; segment < 10; segment++) {
      await store(`in segment ${segment}`);
      await query('select pg_switch_wal()');
    }
  }

  beforeAll(async () => {
    // Only the check for a hung worker runs on an interval.
    jest.useFakeTimers({ doNotFake: ['nextTick', 'performance', 'setImmediate', 'setTimeout', 'clearTimeout'] });
    await copyBlankCluster(folder);
    database = await open();
    await query('create table kept (name text)');
  });
  beforeEach(async () => (database ??= await open()));
  afterAll(async () => {
    jest.useRealTimers();
    await database?.close();
  });
  afterEach(() => {
    disk.mend();
    jest.clearAllMocks();
  });

  it('gives a new connection none of the last one’s transaction, statements or replies', async () => {
    const pool = database.source.driver.master;
    const named = { name: 'one', text: 'select 1 as one' };
    const first = await pool.connect();
    await first.query(named);
    await first.query("begin; insert into kept values ('never committed')");
    const cutShort = first.query("select pg_sleep(0.1), 'stale' as one").catch(() => 'cut short');
    first.release(true);

    expect((await pool.query(named)).rows).toEqual([{ one: 1 }]);
    expect(await cutShort).toBe('cut short');
    expect(await stored()).toEqual(acknowledged);
    expect(listener.onDown).not.toHaveBeenCalled();
  });

  it('checkpoints where folders cannot be synced, as on Windows', async () => {
    disk.fail({ calls: ['fsync'], onlyFolders: true, code: 'EPERM' });
    await store('before a checkpoint');
    await query('checkpoint');
    await disk.untilStruck();
  });

  it.each([
    [
      'it has no room for a new log segment',
      { calls: ['write'], under: '/pg_wal/xlogtemp', code: 'ENOSPC' },
      /No space/,
    ],
    ['the disk gives an error that PGlite does not know', { calls: ['write'], code: 'EODD' }, /EODD/],
    ['its thread dies', { calls: ['write'], code: 'die' }, /thread ended/],
  ])('is out of reach when %s, and comes back with all that it acknowledged', async (name, fault, reason) => {
    await store(name);
    disk.fail(fault);
    const error = await storeInNewSegments().catch((error) => error);
    disk.mend();
    expect(isOutage(error)).toBe(true);
    expect(listener.onDown).toHaveBeenCalledWith(expect.stringMatching(reason));

    await waitFor('the database to be reopened', () => listener.onReopened.mock.calls.length > 0);
    expect(await stored()).toEqual(acknowledged);
  });

  it('closes though its last checkpoint fails, and sets up no new database over files that it cannot look up', async () => {
    await store('before a stop');
    disk.fail({ calls: ['open', 'write', 'rename', 'unlink'], code: 'EROFS' });
    await database.close();
    expect(listener.onClosedUncleanly).toHaveBeenCalledWith(expect.stringContaining('Read-only file system'));

    disk.fail({ calls: ['lstat'], under: '/PG_VERSION', code: 'EIO' });
    await expect(open()).rejects.toThrow('EIO');
    disk.mend();
    // A start that is interrupted between creating and writing this file leaves it empty.
    writeFileSync(join(folder, 'postgres/postmaster.pid'), '');
    database = await open();
    expect(await stored()).toEqual(acknowledged);
  });

  it('vacuums a table that has grown, and checkpoints a long log, as no background process will, unless it is being copied', async () => {
    const figures = `
      select reltuples as rows, (pg_current_wal_insert_lsn() - redo_lsn) / 2 ^ 20 as "logMiB"
      from pg_class, pg_control_checkpoint() where relname = 'grown'`;
    await query(
      `create table grown as select repeat('x', 1800) from generate_series(1, 20000); delete from grown where ctid < '(1000,0)'`,
    );
    expect((await query(figures))[0].logMiB).toBeGreaterThan(32);
    await database.maintain(true);
    expect((await query(figures))[0].logMiB).toBeGreaterThan(32);
    await database.maintain();

    expect(await query(figures)).toEqual([{ rows: 16_000, logMiB: expect.closeTo(0, 0) }]);
  });

  it('keeps no reply in memory once it is sent', async () => {
    const other = temporaryFolder();
    await copyBlankCluster(other);
    expect(await readMoreThanItsHeap(other)).toBeGreaterThan(100_000_000);
  });

  it('is given up after a minute of silence, and not for being idle', async () => {
    jest.advanceTimersByTime(600_000);
    await store('after a rest');

    disk.fail({ calls: ['write'], code: 'hang' });
    const answer = store('unanswered').catch((error) => error);
    await disk.untilStruck();
    jest.advanceTimersByTime(65_000);
    expect(isOutage(await answer)).toBe(true);
    expect(listener.onLost.mock.calls).toEqual([['it gave no sign of life for 60 s']]);
    await database.close();
    database = null;
  });
});

it.each([
  ['another major version', { PG_VERSION: '17\n' }, /written by PostgreSQL 17.*embeds PostgreSQL \d+.*backup.*restore/],
  ['no version', {}, /PG_VERSION is missing or damaged/],
])('refuses a folder of %s, and leaves it untouched', async (_name, versionFile, advice) => {
  const folder = temporaryFolder();
  const cluster = join(folder, 'postgres');
  const files = { ...versionFile, 'postmaster.pid': '42' };
  mkdirSync(cluster);
  for (const [name, text] of Object.entries(files)) writeFileSync(join(cluster, name), text);

  await expect(openDatabase({ folder, workerFile: DATABASE_WORKER })).rejects.toThrow(advice);
  const found = readdirSync(cluster).map((name) => [name, readFileSync(join(cluster, name), 'utf8')]);
  expect(Object.fromEntries(found)).toEqual(files);
  expect(readdirSync(folder)).toEqual(['postgres']);
});
