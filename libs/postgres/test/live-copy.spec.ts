import { existsSync, mkdirSync, promises as fs, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { removeAbandonedCopy, withLiveCopy } from '../src/embedded/live-copy';

const { signal } = new AbortController();
let folder;

function write(name, text) {
  const path = join(folder, 'postgres', name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

const copyOf = (...names) =>
  withLiveCopy(folder, signal, async (copy) => names.map((name) => readFileSync(join(copy, 'postgres', name), 'utf8')));

/** Runs `change` each time that the copying is about to open a file of this name. */
function beforeCopying(name, change) {
  const { open } = fs;
  jest.spyOn(fs, 'open').mockImplementation((path) => {
    if (path.endsWith(name)) change();
    return open(path);
  });
}

beforeEach(() => {
  folder = temporaryFolder();
  for (const name of ['base/table', 'global/pg_control', 'pg_wal/one', 'pg_xact/status']) write(name, 'old');
});
afterEach(() => jest.restoreAllMocks());
afterAll(cleanUp);

it('takes the log after all else, and leaves nothing behind', async () => {
  beforeCopying('status', () => write('pg_wal/two', 'new'));
  expect(await copyOf('base/table', 'pg_wal/two')).toEqual(['old', 'new']);
  expect(readdirSync(folder)).toEqual(['postgres']);
});

it('does without a file that goes meanwhile', async () => {
  write('base/temporary', 'old');
  beforeCopying('temporary', () => rmSync(join(folder, 'postgres/base/temporary')));
  expect(await copyOf('base/table')).toEqual(['old']);
});

it('starts again after a checkpoint', async () => {
  beforeCopying('status', () => ['base/table', 'global/pg_control'].forEach((name) => write(name, 'new')));
  expect(await copyOf('base/table', 'global/pg_control')).toEqual(['new', 'new']);
});

it('gives up if checkpoints keep coming', async () => {
  let checkpoints = 0;
  beforeCopying('status', () => write('global/pg_control', String(++checkpoints)));
  await expect(copyOf()).rejects.toThrow('changed faster than it could be copied');
  expect(readdirSync(folder)).toEqual(['postgres']);
});

it('refuses to fill the disk', async () => {
  jest.spyOn(fs, 'statfs').mockResolvedValue({ bavail: 1, bsize: 1 });
  await expect(copyOf()).rejects.toThrow('Make room, or stop the site first');
});

it('keeps a copy that is in use from a second backup, and from the site’s upkeep', () =>
  withLiveCopy(folder, signal, async (copy) => {
    await expect(copyOf()).rejects.toThrow('another backup of this site is under way');
    await removeAbandonedCopy(folder);
    expect(existsSync(join(copy, 'postgres/base/table'))).toBe(true);
  }));
