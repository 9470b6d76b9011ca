import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { cleanUp, findProgram, temporaryFolder } from '@crumbtrail/testkit/services';

const ROOT = join(__dirname, '..');
const read = (...path) => readFileSync(join(...path), 'utf8');

afterAll(cleanUp);

/** What a fresh clone has of the stack. Its PATH holds nothing but, if given, a script in place of `docker`. */
function checkout(dockerScript = null) {
  const folder = temporaryFolder();
  for (const path of ['tools/stack.mjs', 'tools/run.mjs', 'docker-compose.yml', 'deploy'])
    cpSync(join(ROOT, path), join(folder, path), { recursive: true });
  const PATH = join(folder, 'bin');
  mkdirSync(PATH);
  if (dockerScript) writeFileSync(join(PATH, 'docker'), `#!/bin/sh\n${dockerScript}\n`, { mode: 0o755 });
  const options = { cwd: folder, env: { PATH }, encoding: 'utf8' };
  return {
    folder,
    stack: (...args) => spawnSync(process.execPath, ['tools/stack.mjs', ...args], options),
    settings: () => ({ ...parseEnv(read(folder, '.env')) }),
  };
}

describe('npm run stack', () => {
  it('writes secrets of its own for its owner alone, and says when there is no Docker', () => {
    const [one, other] = [checkout(), checkout()];
    expect(one.stack()).toMatchObject({ status: 1, stderr: expect.stringContaining('Docker, which is not installed') });
    other.stack();
    const secrets = [one, other].flatMap(({ settings }) => Object.values(settings()).filter(Boolean));
    expect([...new Set(secrets)]).toEqual(Array(6).fill(expect.stringMatching(/^[\da-f]{48}$/)));
    expect(statSync(join(one.folder, '.env')).mode & 0o777).toBe(0o600);
  });

  it('starts the stack, and never overwrites its settings', () => {
    const { folder, stack, settings } = checkout('echo "$@" > last-call');
    const ready = { status: 0, stdout: expect.stringContaining('ready at https://cards.example\n') };
    expect(stack('--domain', 'Cards.example')).toMatchObject(ready);
    expect(read(folder, 'last-call')).toBe('compose up --build --detach --wait\n');
    const first = settings();
    expect(stack()).toMatchObject(ready);
    expect(stack('other.example')).toMatchObject({ status: 1, stderr: expect.stringContaining('never overwritten') });
    expect(settings()).toEqual(first);
  });

  it.each([
    ['compose', 'Compose plugin'],
    ['info', 'engine is not running'],
  ])('says what is missing when `docker %s` fails', (command, words) => {
    const result = checkout(`[ "$1" != ${command} ]`).stack();
    expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(words) });
  });

  it.each(['https://cards.example', 'cards.example:443', '192.0.2.1', '--port'])('refuses %s', (argument) => {
    const { folder, stack } = checkout();
    expect(stack(argument).status).toBe(2);
    expect(existsSync(join(folder, '.env'))).toBe(false);
  });
});

/** Compose 2 or later, alone or as Docker's plugin. Neither `version` nor `config` talks to an engine. */
const compose = [[findProgram('docker-compose')], [findProgram('docker'), 'compose']].find(
  ([program, ...args]) =>
    program && /^(?!1\.)\w/.test(spawnSync(program, [...args, 'version', '--short']).stdout.toString()),
);

(compose ? describe : describe.skip)('docker-compose.yml, as Docker Compose reads it', () => {
  function config(cwd) {
    const [program, ...args] = compose;
    const env = { PATH: process.env.PATH, HOME: process.env.HOME };
    return spawnSync(program, [...args, 'config', '--format', 'json'], { cwd, env, encoding: 'utf8' });
  }

  function servicesAfter(...args) {
    const { folder, stack, settings } = checkout();
    stack(...args);
    const { status, stdout, stderr } = config(folder);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    return { ...JSON.parse(stdout).services, settings: settings() };
  }

  const published = (services) =>
    Object.entries(services).flatMap(([name, { ports = [] }]) =>
      ports.map((port) => `${name} ${port.host_ip ?? '*'}:${port.published}`),
    );

  it('is for this machine alone without a domain, and gives both nodes the secrets', () => {
    const { settings, ...services } = servicesAfter();
    const { node1, node2, postgres, proxy } = services;
    expect(published(services)).toEqual(['proxy 127.0.0.1:8080']);
    expect(proxy.environment.SITE).toBe(':80');
    expect(node2).toEqual(node1);
    expect(new URL(node1.environment.DATABASE_URL).password).toBe(postgres.environment.POSTGRES_PASSWORD);
    expect(node1.environment.CRUMBTRAIL_ADMIN_PASSWORD).toBe(settings.CRUMBTRAIL_ADMIN_PASSWORD);
  });

  it('publishes only the proxy with a domain, and tells it and the nodes', () => {
    const services = servicesAfter('cards.example');
    expect(published(services)).toEqual(['proxy *:80', 'proxy *:443']);
    expect(services.proxy.environment.SITE).toBe('cards.example');
    expect(services.node1.environment.CRUMBTRAIL_PUBLIC_URL).toBe('https://cards.example');
  });

  it('has no password to fall back on', () => {
    expect(config(checkout().folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run stack') });
  });
});

it('the built server needs only the packages that the image installs', () => {
  const { dependencies } = JSON.parse(read(ROOT, 'package.json'));
  const code = read(ROOT, 'dist/server/main.js') + read(ROOT, 'dist/server/database-worker.js');
  const packages = [...code.matchAll(/\b(?:require|import)\("((?:@[^/"]+\/)?[^/"]+)/g)].map(([, name]) => name);
  expect(packages).toContain('pg');
  expect(packages.filter((name) => !isBuiltin(name) && !(name in dependencies))).toEqual([]);
});
