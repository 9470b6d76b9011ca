import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import {
  cleanUp,
  hasPostgres,
  runCrumbtrail,
  spawnCrumbtrail,
  startPostgres,
  startServer,
  temporaryFolder,
  waitFor,
} from '@crumbtrail/testkit/services';
import { renderUnicodeCompact } from 'uqr';
import { dealToGuests, DRAW, NO_CLOCK, PASS } from './support/matches';
import { expectProblem, guest, request, Visitor } from './support/visitor';

// Nothing here depends on the kind of database, so it takes the one that starts soonest, and all share its data.
let folder, env;
beforeAll(async () => {
  folder = temporaryFolder();
  env = hasPostgres() ? { DATABASE_URL: (await startPostgres()).url } : {};
});
afterAll(cleanUp);

function useServe(args = [], moreEnv = {}) {
  const site = { server: null };
  beforeAll(async () => {
    const data = ['--data', join(folder, 'crumbtrail-data')];
    site.server = await startServer({ args: [...data, ...args], env: { ...env, ...moreEnv }, cwd: folder });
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
    expect(await siteOf(site.server)).toEqual({ inviteOrigin: null, localOnly: true, demo: false, isEmpty: true });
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

  describe('limits', () => {
    it('answers 429 to a burst of refused commands, and lets the other player go on', async () => {
      const { match, mover, rivals, prompt } = await dealToGuests(site.server);
      const socket = await rivals[0].person.connect();
      const burst = 1000;
      for (let count = 0; count < burst; count++) socket.send('command', { match, ...request(prompt, PASS) });
      await waitFor('an answer to each', () => socket.all('refused').length === burst);
      expect(new Set(socket.all('refused').map(({ code }) => code))).toEqual(new Set(['illegal', 'rate-limited']));
      expect((await mover.send(match, request(prompt, DRAW))).status).toBe(200);
    });

    it('never limits commands that are accepted', async () => {
      const { match, mover, prompt } = await dealToGuests(site.server);
      const draw = request(prompt, DRAW);
      for (let count = 0; count < 300; count++) expect((await mover.send(match, draw)).status).toBe(200);
    });

    it('answers 429 to too many tables, and says when to try again', async () => {
      const host = await guest(site.server);
      const table = { game: 'popcorn', seats: 2, clock: NO_CLOCK };
      const answers = await Promise.all(Array.from({ length: 150 }, () => host.call('POST', '/tables', table)));
      const refused = answers.find(({ status }) => status !== 201);
      expectProblem(refused, 429, 'rate-limited');
      expect(refused.headers.get('retry-after')).toBe('1');
    });
  });
});

describe('serve --lan', () => {
  const network = `--require ${JSON.stringify(join(__dirname, 'support/pretend-network.js'))}`;
  const site = useServe(['--lan'], { NODE_OPTIONS: network });

  it('prints the address on the home network and its QR code, and invites use that address', async () => {
    const invite = `http://192.168.7.7:${site.server.port}`;
    const banner = `can join at ${invite}\n\n${renderUnicodeCompact(invite, { border: 2 })}`;
    expect(site.server.process.stdout).toContain(banner);
    expect(await siteOf(site.server)).toMatchObject({ inviteOrigin: invite, localOnly: false });
  });
});

describe('serve behind a public address', () => {
  const origin = 'https://cards.example';
  const site = useServe([], { CRUMBTRAIL_PUBLIC_URL: `${origin}/` });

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
    const child = spawnCrumbtrail(['serve'], { env, cwd: folder });
    try {
      await waitFor('the banner', () => child.stdout !== '' || child.status);
      const [, origin] = /ready at (http:\/\/127\.0\.0\.1:30(?!00)\d\d)\n/.exec(child.stdout);
      expect((await fetch(`${origin}/healthz`)).status).toBe(200);
      expect(await child.end('SIGINT')).toBe(0);
    } finally {
      squatter.close();
    }
  });
});
