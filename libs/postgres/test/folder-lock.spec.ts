import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { callHolder, FolderInUse, lockFolder } from '../src/embedded/folder-lock';

afterEach(() => jest.restoreAllMocks());
afterAll(cleanUp);

function folderNamed(...path) {
  const folder = join(temporaryFolder(), ...path);
  mkdirSync(folder, { recursive: true });
  return folder;
}

async function expectOneAtATime(folder, sameFolder = folder) {
  const unlock = await lockFolder(folder, (socket) => socket.end(folder));
  expect(await text(await callHolder(sameFolder))).toBe(folder);
  await expect(lockFolder(sameFolder)).rejects.toThrow(FolderInUse);
  await expect(lockFolder(sameFolder)).rejects.toThrow(FolderInUse);
  unlock();
  expect(await callHolder(sameFolder)).toBeNull();
  (await lockFolder(sameFolder))();
  expect(readdirSync(folder)).toEqual([]);
}

it('admits one holder at a time, who can be called, and leaves nothing behind', () =>
  expectOneAtATime(folderNamed('data')));

it('does so in a folder whose path is too long for a socket', () => expectOneAtATime(folderNamed('ż'.repeat(100))));

it('knows a folder by any of its names', async () => {
  const [folder, alias] = [folderNamed('data'), join(temporaryFolder(), 'alias')];
  symlinkSync(folder, alias, 'junction');
  await expectOneAtATime(folder, alias);
});

it('does so on a drive that cannot hold a socket', async () => {
  const folder = folderNamed('data');
  jest.spyOn(require('node:os'), 'tmpdir').mockReturnValue(temporaryFolder());
  const { listen } = Server.prototype;
  jest.spyOn(Server.prototype, 'listen').mockImplementation(function (path) {
    if (path.startsWith(folder)) throw Object.assign(new Error('Not supported'), { code: 'ENOTSUP' });
    return listen.call(this, path);
  });
  await expectOneAtATime(folder);
});

it('never admits two that ask together', async () => {
  const folder = folderNamed('data');
  const results = await Promise.allSettled([1, 2, 3, 4].map(() => lockFolder(folder)));
  const holders = results.filter(({ status }) => status === 'fulfilled');
  for (const { value: unlock } of holders) unlock();
  expect(holders.length).toBeLessThanOrEqual(1);
  await expectOneAtATime(folder);
});
