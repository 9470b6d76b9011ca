import { existsSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { cleanUp } from '@crumbtrail/testkit/services';
import { checkout, IS_WINDOWS, read, ROOT } from './test/checkout';

afterAll(cleanUp);

describe('npm run stack', () => {
  it('writes secrets of its own for its owner alone, and says when there is no Docker', () => {
    const [one, other] = [checkout(), checkout()];
    expect(one.stack()).toMatchObject({ status: 1, stderr: expect.stringContaining('Docker, which is not installed') });
    other.stack();
    const secrets = [one, other].flatMap(({ settings }) => Object.values(settings()).filter(Boolean));
    expect([...new Set(secrets)]).toEqual(Array(6).fill(expect.stringMatching(/^[\da-f]{48}$/)));
    // Windows has no such modes.
    if (!IS_WINDOWS) expect(statSync(join(one.folder, '.env')).mode & 0o777).toBe(0o600);
  });

  it('starts the stack, and never overwrites its settings', () => {
    const { folder, stack, settings } = checkout({
      compose: "require('node:fs').writeFileSync('last-call', process.argv.slice(2).join(' '))",
    });
    const ready = { status: 0, stdout: expect.stringContaining('ready at https://cards.example\n') };
    expect(stack('--domain', 'Cards.example')).toMatchObject(ready);
    expect(read(folder, 'last-call')).toBe('up --build --detach --wait');
    const first = settings();
    expect(stack()).toMatchObject(ready);
    expect(stack('other.example')).toMatchObject({ status: 1, stderr: expect.stringContaining('never overwritten') });
    expect(settings()).toEqual(first);
  });

  it.each([
    ['compose', 'Compose plugin'],
    ['info', 'engine is not running'],
  ])('says what is missing when `docker %s` fails', (command, words) => {
    const result = checkout({ [command]: 'process.exit(1)' }).stack();
    expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
  });

  it.each(['https://cards.example', 'cards.example:443', '192.0.2.1', '--port'])('refuses %s', (argument) => {
    const { folder, stack } = checkout();
    expect(stack(argument).status).toBe(2);
    expect(existsSync(join(folder, '.env'))).toBe(false);
  });
});

it('the built server needs only the packages that the image installs', () => {
  const { dependencies } = JSON.parse(read(ROOT, 'package.json'));
  const code = read(ROOT, 'dist/server/main.js') + read(ROOT, 'dist/server/database-worker.js');
  const packages = [...code.matchAll(/\b(?:require|import)\("((?:@[^/"]+\/)?[^/"]+)/g)].map(([, name]) => name);
  expect(packages).toContain('pg');
  expect(packages.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});

it('the image is built with the app’s icons, and without secrets or what an earlier build wrote', () => {
  // The port of Docker's matcher that Testcontainers builds its own images with.
  const ignored = require('@balena/dockerignore')().add(read(ROOT, '.dockerignore'));
  const needed = ['apps/web/public/icons/192.png', 'apps/web/public/icons/512.png', 'apps/server/src/main.ts'];
  const unwanted = ['.env', 'site.backup', 'crumbtrail-data/postgres/PG_VERSION', 'apps/web/public/art/site.svg'];
  expect(ignored.filter([...needed, ...unwanted])).toEqual(needed);
});
