import { spawnSync } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanUp, findProgram } from '@crumbtrail/testkit/services';
import { checkout } from './test/checkout';

afterAll(cleanUp);

/** Compose 2 or later, alone or as Docker's plugin. Neither `version` nor `config` talks to an engine. */
const compose = [[findProgram('docker-compose')], [findProgram('docker'), 'compose']].find(
  ([program, ...args]) =>
    program && /^(?!1\.)\w/.test(spawnSync(program, [...args, 'version', '--short']).stdout.toString()),
);

describe('docker-compose.yml, as Docker Compose reads it', () => {
  function config(cwd) {
    if (!compose) throw new Error('Install Docker Compose 2 or later.');
    const [program, ...args] = compose;
    // Docker finds its plugin by the system's variables, and a developer's own settings must not stand in for .env.
    const env = Object.fromEntries(
      Object.entries(process.env).filter(([name]) => !/^(CRUMBTRAIL|POSTGRES|COMPOSE)_/.test(name)),
    );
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

  it('gives the nodes a way out only for a webhook', () => {
    const { folder, stack } = checkout();
    stack();
    const node = () => JSON.parse(config(folder).stdout).services.node1;
    expect(Object.keys(node().networks)).toEqual(['inside']);
    appendFileSync(join(folder, '.env'), 'CRUMBTRAIL_WEBHOOK_URL=https://chat.example/hook\n');
    const { networks, environment } = node();
    expect(Object.keys(networks)).toEqual(['inside', 'outside']);
    expect(environment.CRUMBTRAIL_WEBHOOK_URL).toBe('https://chat.example/hook');
  });

  it('has no password to fall back on', () => {
    expect(config(checkout().folder)).toMatchObject({ status: 1, stderr: expect.stringContaining('npm run stack') });
  });
});
