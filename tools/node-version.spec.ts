import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { minVersion, satisfies } from 'semver';
import { nodeVersionError } from '../apps/server/src/cli/node-version.mjs';
import { packages } from '../package-lock.json';
import { engines } from '../package.json';

const ROOT = join(__dirname, '..');
const NEEDED = 'Node 20 from 20.19, or 22.13 and later';

afterAll(cleanUp);

describe('The versions of Node that we support', () => {
  // Some packages name only the versions with long-term support, and work on those between.
  it.each(engines.node.split(' || '))('begin, in %s, with one that every locked package supports', (range) => {
    const stricter = Object.entries(packages).filter(
      ([, locked]) => !locked.optional && !satisfies(minVersion(range), locked.engines?.node ?? '*'),
    );
    expect(stricter.map(([path, locked]) => `${path} ${locked.engines.node}`)).toEqual([]);
  });

  it('are told from the others as npm tells them', () => {
    const versions = Array.from({ length: 300 }, (_, index) => `${18 + Math.floor(index / 30)}.${index % 30}.1`);
    expect(versions.filter((version) => nodeVersionError(engines.node, version) === null)).toEqual(
      versions.filter((version) => satisfies(version, engines.node)),
    );
  });

  it('are those that the README names, and include the image’s', () => {
    expect(readFileSync(join(ROOT, 'README.md'), 'utf8')).toContain(NEEDED);
    const [, major] = /^FROM node:(\d+)/m.exec(readFileSync(join(ROOT, 'Dockerfile'), 'utf8'));
    expect(satisfies(`${major}.99.0`, engines.node)).toBe(true);
  });

  it.each([
    ['npm start', ['tools/start.mjs', '--help']],
    ['the crumbtrail command', ['dist/server/main.js', 'serve', '--port']],
  ])('are named by %s on Node 22.11, which cannot require an ES module', (_, args) => {
    const preload = join(temporaryFolder(), 'old-node.js');
    writeFileSync(preload, "Object.defineProperty(process.versions, 'node', { value: '22.11.0' });");
    const flags = ['--no-experimental-require-module', '--require', preload];
    expect(spawnSync(process.execPath, [...flags, ...args], { cwd: ROOT, encoding: 'utf8' })).toMatchObject({
      status: 1,
      stderr: `Crumbtrail cannot run on Node 22.11.0. It needs ${NEEDED}.\n`,
    });
  });
});
