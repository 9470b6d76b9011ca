import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  cleanUp,
  runCrumbtrail,
  spawnCrumbtrail,
  startServer,
  temporaryFolder,
  waitFor,
} from '@crumbtrail/testkit/services';
import { renderUnicodeCompact } from 'uqr';
import { PASSWORD, trySignIn } from './support/accounts';
import { preloadScript } from './support/preloads';
import { expectCleanStop } from './support/stopping';
import { expectProblem, signedIn, Visitor } from './support/visitor';

// All share one data folder, so that only the first makes a database.
const folder = temporaryFolder();
afterAll(cleanUp);

function useServe({ args = [], ...options } = {}) {
  const site = { server: null };
  beforeAll(async () => {
    const data = ['--data', join(folder, 'crumbtrail-data')];
    site.server = await startServer({ ...options, args: [...data, ...args], cwd: folder });
  });
  afterAll(() => site.server?.stop());
  return site;
}

const siteOf = (server) => new Visitor(server).ok('GET', '/site');

describe('serve, from another folder', () => {
  const site = useServe();

  it('is healthy, and says that only this machine can reach it', async () => {
    const { origin, process } = site.server;
    expect((await fetch(`${origin}/healthz`)).status).toBe(200);
    expect(process.stdout).toContain(`ready at ${origin}\nOnly this machine can reach it`);
    expect(await siteOf(site.server)).toEqual({
      ...{ name: 'Crumbtrail', announcement: '', announcedAt: 0, rules: '', signUps: 'open', guests: true },
      ...{ inviteOrigin: null, localOnly: true, demo: false, isEmpty: true },
    });
  });

  it('prints a link that makes the first admin, once', async () => {
    const claim = (code, password = PASSWORD) =>
      new Visitor(site.server).call('POST', '/first-admin', { code, password });
    const [, code] = /\/setup\/#(\S+)/.exec(site.server.process.stdout);
    expectProblem(await trySignIn(site.server, 'admin'), 401, 'wrong-password');
    expectProblem(await claim('wrong'), 401, 'wrong-password');
    expectProblem(await claim(code, 'password1234'), 400, 'common-password');

    const answers = await Promise.all([claim(code), claim(code)]);
    const made = answers.filter(({ status }) => status === 201);
    expect(made).toHaveLength(1);
    expect(await signedIn(site.server, made[0].body).ok('GET', '/me/status')).toMatchObject({ role: 'admin' });
    expectProblem(await claim(code), 401, 'wrong-password');
  });

  it('fails on a taken port that was asked for, by flag or by variable', async () => {
    const port = String(site.server.port);
    for (const [args, variables] of [
      [['--port', port], {}],
      [[], { PORT: port }],
    ]) {
      const result = await runCrumbtrail(['serve', ...args], { env: variables, cwd: folder });
      expect(result).toMatchObject({
        status: 1,
        stdout: '',
        stderr: expect.stringContaining(`Port ${port} is already in use`),
      });
    }
  });

  it('fails in a sentence on a data folder that cannot be made', async () => {
    writeFileSync(join(folder, 'file'), '');
    const { status, stderr } = await runCrumbtrail(['serve', '--port', '0', '--data', 'file/data'], { cwd: folder });
    expect(status).toBe(1);
    expect(stderr).toMatch(/Cannot open the database in .*file.data: [^\n]+\n$/);
  });
});

describe('serve --lan', () => {
  const site = useServe({ args: ['--lan'], preload: [preloadScript('pretend-network')] });

  it('prints the address on the home network and its QR code, and invites use that address', async () => {
    const invite = `http://192.168.7.7:${site.server.port}`;
    const banner = `can join at ${invite}\n\n${renderUnicodeCompact(invite, { border: 2 })}`;
    expect(site.server.process.stdout).toContain(banner);
    expect(await siteOf(site.server)).toMatchObject({ inviteOrigin: invite, localOnly: false });
  });
});

describe('serve behind a public address', () => {
  const origin = 'https://cards.example';
  const site = useServe({ env: { CRUMBTRAIL_PUBLIC_URL: `${origin}/` } });

  it('invites to that address, and gives its pages a Secure cookie', async () => {
    expect(await siteOf(site.server)).toMatchObject({ inviteOrigin: origin, localOnly: false });
    const { headers } = await new Visitor(site.server).call('POST', '/guests', { name: 'Ada' }, { origin });
    expect(headers.get('set-cookie')).toMatch(/; Secure$/);
  });
});

describe('serve with no port asked for', () => {
  it('moves on from 3000 when that is taken, and stops on Ctrl-C', async () => {
    const squatter = createServer().listen(3000, '127.0.0.1');
    // If another program has the port, that will do as well.
    await once(squatter, 'listening').catch(() => undefined);
    const child = spawnCrumbtrail(['serve'], { cwd: folder });
    try {
      await waitFor('the banner', () => child.stdout !== '' || child.status);
      const [, origin] = /ready at (http:\/\/127\.0\.0\.1:30(?!00)\d\d)\n/.exec(child.stdout);
      expect((await fetch(`${origin}/healthz`)).status).toBe(200);
      await expectCleanStop(child, 'SIGINT');
    } finally {
      squatter.close();
    }
  });
});
