import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cleanUp, runCrumbtrail, startServer, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { autoplay, expectCanBeFinished } from './support/autoplay';
import { describeWithPostgres, NO_LIMITS, openDatabaseOf, useServer } from './support/databases';
import { expectRenewed, interruptMidChain, untilPast } from './support/interruption';
import { readMoreThanItsHeap } from './support/large-replies';
import { dealToGuests, DRAW, startMatch } from './support/matches';
import { guest, request } from './support/visitor';

function restartTests(site) {
  it('after kill -9 in mid-chain has the whole chain, renews its window, and lets the match be finished', async () => {
    const { server } = site;
    const chain = await interruptMidChain(server, { fail: () => server.kill(), recover: () => server.restart() });
    const { match, vetoer, seen, seq } = chain;
    await untilPast(chain.window);
    await server.restart();

    expect((await vetoer.events(match)).slice(0, seq)).toEqual(seen);
    expect(await vetoer.send(match, chain.vetoed)).toMatchObject({ status: 200, body: { seq } });
    await expectRenewed(chain);
    await expectCanBeFinished(chain.people, match);
  });

  it('after kill -9 amid many commands has each that was acknowledged, and each event that was shown', async () => {
    const matches = await Promise.all([1, 2, 3].map(() => dealToGuests(site.server, 3)));
    const players = await Promise.all(
      matches.flatMap(({ people, match }) => people.map((person) => autoplay(person, match))),
    );
    await waitFor('60 acknowledgements', () => players.flatMap(({ acknowledged }) => acknowledged).length >= 60);
    await site.server.kill();
    await site.server.restart();

    for (const { person, match, socket, acknowledged } of players) {
      const events = await person.events(match);
      expect(events.slice(0, socket.events.length)).toEqual(socket.events);
      for (const { request, seq } of acknowledged) expect((await person.send(match, request)).body).toEqual({ seq });
      expect((await person.view(match)).seq).toBe(events.length);
    }
  });

  it('stops cleanly with sockets open, and after a restart its bots play on', async () => {
    const { server } = site;
    const person = await guest(server);
    const { matchId } = await startMatch([person], { bots: ['easy'], clock: { botMs: 2000 } });
    const socket = await person.connect();
    const { events, prompt } = await socket.watch(matchId);
    // Refused if the bot has the first turn. Either way, the bot is next.
    await socket.command(matchId, request(prompt.id, DRAW));
    expect(await server.process.end('SIGTERM')).toBe(0);
    await server.restart();

    const dealt = events.find(({ type }) => type === 'TurnStarted').seq;
    const isBotsMove = ({ seat, type }) => seat === 1 && ['CardDrawn', 'CardPlayed'].includes(type);
    await waitFor('the bot’s move', async () => (await person.events(matchId, dealt)).some(isBotsMove));
  });
}

describeWithPostgres('a server on PostgreSQL', () => restartTests(useServer('postgres', NO_LIMITS)));

describe('a server on the embedded database', () => {
  const site = { server: null };
  let gate;
  beforeAll(async () => {
    gate = temporaryFolder();
    const preload = `--require ${JSON.stringify(join(__dirname, 'support/gate-fsync.js'))}`;
    site.server = await startServer({ env: { ...NO_LIMITS.env, FSYNC_GATE: gate, NODE_OPTIONS: preload } });
  });
  afterAll(cleanUp);

  it('neither acknowledges nor shows a command until its write-ahead log is synced to disk', async () => {
    const { match, mover, prompt, seq } = await dealToGuests(site.server);
    const socket = await mover.connect();
    await socket.watch(match, { after: seq });
    const wal = join(site.server.dataFolder, 'postgres/pg_wal');
    const walFiles = readdirSync(wal).map((name) => `inode-${statSync(join(wal, name)).ino}`);

    writeFileSync(join(gate, 'closed'), '');
    try {
      socket.send('command', { match, ...request(prompt, DRAW) });
      const syncing = () => readdirSync(gate).some((name) => walFiles.includes(name));
      await waitFor('a sync of the log, or an answer', () => syncing() || socket.all('ack').length > 0);
      // Time enough for an answer that did not wait.
      await sleep(200);
      await socket.flush();
      expect(socket.frames.map(({ event }) => event)).toEqual(['events', 'pong']);
    } finally {
      rmSync(join(gate, 'closed'));
    }
    expect((await socket.next('ack')).data.seq).toBeGreaterThan(seq);
  });

  it('refuses a second process on its folder, clearly, and carries on', async () => {
    const { dataFolder } = site.server;
    const second = await runCrumbtrail(['serve', '--port', '0', '--data', dataFolder]);
    expect(second.status).toBe(1);
    expect(second.stderr).toContain(`Another Crumbtrail is using ${dataFolder}.`);
    expect(second.stderr).not.toMatch(/^\s+at /m);
    expect((await fetch(`${site.server.origin}/healthz`)).status).toBe(200);
  });

  restartTests(site);

  it('vacuums a table that has grown, and checkpoints a long log, as no background process will', async () => {
    const database = await openDatabaseOf(site);
    const figures = async () =>
      (
        await database.source.query(`
          select reltuples as rows, (pg_current_wal_insert_lsn() - redo_lsn) / 2 ^ 20 as "logMiB"
          from pg_class, pg_control_checkpoint() where relname = 'grown'`)
      )[0];
    try {
      await database.source.query(
        `create table grown as select repeat('x', 1800) from generate_series(1, 20000); delete from grown where ctid < '(1000,0)'`,
      );
      expect((await figures()).logMiB).toBeGreaterThan(32);
      await database.keepUp();
      expect(await figures()).toEqual({ rows: 16_000, logMiB: expect.closeTo(0, 0) });
    } finally {
      await database.close();
    }
  });

  it('keeps no reply in memory once it is sent', async () => {
    await site.server.kill();
    expect(await readMoreThanItsHeap(site.server.dataFolder)).toBeGreaterThan(100_000_000);
  });
});
