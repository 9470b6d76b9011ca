import { once } from 'node:events';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '@crumbtrail/engine';
import { temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { UserStore } from '../src/features/accounts/user.store';
import { account, trySignIn } from './support/accounts';
import { playToTheEnd } from './support/autoplay';
import { openDatabaseOf, useServer } from './support/databases';
import { dealToGuests, DRAW, startMatch } from './support/matches';
import { preloadScript } from './support/preloads';
import { expectProblem, guest, request, Visitor } from './support/visitor';

// These check who goes first, and never how long it takes. The benchmark's `neighbour` has the times.

describe('one visitor’s flood', () => {
  const gate = temporaryFolder();
  const site = useServer('embedded', {
    env: { FSYNC_GATE: gate, CRUMBTRAIL_LOG_LEVEL: 'debug' },
    preload: [preloadScript('gate-fsync')],
    isLongRunning: true,
  });
  beforeEach(() => site.server.restartIfStopped());
  let finished, player;
  beforeAll(async () => {
    player = await guest(site.server);
    finished = (await startMatch([player], { bots: ['easy'] })).matchId;
    await playToTheEnd([player], finished);
  });

  /** No query is answered during `work`, since the database's one connection is waiting for the disk. */
  async function whileDatabaseWaits(work) {
    writeFileSync(join(gate, 'closed'), '');
    const writing = guest(site.server);
    try {
      await waitFor('a sync', () => readdirSync(gate).length > 1);
      return await work();
    } finally {
      rmSync(join(gate, 'closed'));
      await writing;
    }
  }

  /** Sends requests on a connection of their own. The server has them by the time that it answers a later one. */
  async function deliver(requests) {
    const socket = connect(site.server.port, '127.0.0.1').resume();
    await new Promise((resolve) => socket.write(requests, resolve));
    await (await fetch(`${site.server.origin}/livez`)).text();
    return socket;
  }

  it('of watches is not answered before another’s move', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const [flooder, bystander] = [await player.connect(), await mover.connect()];
    let answered = 0;
    flooder.wire.removeAllListeners('message').on('message', () => answered++);
    // All in one write. The server drops a socket that does not read, as ours would not while it was still sending.
    flooder.wire._socket.cork();
    for (let count = 0; count < 1900; count++) flooder.send('watch', { match: finished, after: 0 });
    flooder.wire._socket.uncork();
    await Promise.race([once(flooder.wire, 'message'), once(flooder.wire, 'close')]);
    bystander.send('command', { match, ...request(prompt, DRAW) });
    const [ack] = await once(bystander.wire, 'message');
    expect([JSON.parse(ack).event, answered < 1000]).toEqual(['ack', true]);
    flooder.wire.terminate();
  });

  it('of reads is not answered before another’s read from the same address', async () => {
    // Time for the limit on pipelined requests to refill, if another test has just used it up.
    await sleep(500);
    const sockets = await whileDatabaseWaits(async () => [
      // Just under the limit on pipelined requests.
      await deliver('GET /api/v1/lobby HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(100)),
      // It queues as a GET does, and the log tells it from the flood.
      await deliver(`HEAD /api/v1/lobby HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer ${player.token}\r\n\r\n`),
    ]);
    // The order is the server's own, since this process may be slow to read either answer.
    const ended = () => site.server.process.stderr.match(/method=\w+ route=\/api\/v1\/lobby status=200/g) ?? [];
    const place = () => ended().findIndex((line) => line.includes('HEAD'));
    await waitFor('both to be answered', () => place() >= 0 && ended().length > 1);
    expect(place()).toBeLessThan(89);
    for (const socket of sockets) socket.destroy();
  });

  it('of sign-ins holds up neither the pages nor another’s sign-in', async () => {
    const [flooder, other] = [await account(site.server), await account(site.server)];
    // The first request for a page reads it from disk and hashes its scripts.
    await (await fetch(site.server.origin)).text();
    let signedIn = 0;
    const flood = range(9).map(() => trySignIn(site.server, flooder.name).then(() => signedIn++));
    await waitFor('the first', () => signedIn > 0);
    expect((await fetch(site.server.origin)).status).toBe(200);
    expect((await trySignIn(site.server, other.name)).status).toBe(201);
    const ahead = signedIn;
    await Promise.all(flood);
    expect(ahead).toBeLessThan(8);
  });

  it('of pipelined requests is cut off', async () => {
    const flooder = connect(site.server.port, '127.0.0.1').on('error', () => undefined);
    let answers = '';
    flooder.on('data', (data) => (answers += data));
    flooder.write('GET /livez HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(50_000));
    await waitFor('the connection to close', () => flooder.closed);
    expect(answers.split('HTTP/1.1 200').length).toBeLessThan(50_000);
    expect((await new Visitor(site.server).call('GET', '/site')).status).toBe(200);
  });

  it('of refused commands is stored up to 500 for a seat', async () => {
    const { match, people } = await dealToGuests(site.server);
    const { source, close } = await openDatabaseOf(site);
    await source.query(
      `insert into refused_attempts (match_id, seat, open_prompt, command_id, prompt, command, node, arrived_at, outcome, judged_at_seq)
       select $1, 0, 'old' || n, 'id', '0', '{"type":"draw"}', 'node', 0, 'stale', 1 from generate_series(1, 499) n`,
      [match],
    );
    await close();
    await site.server.restart();
    for (const person of [...people, ...people])
      expectProblem(await person.send(match, request('0', DRAW)), 409, 'stale');
    await playToTheEnd(people, match);
    const { attempts } = await people[0].ok('GET', `/matches/${match}/record`);
    const storedFor = (seat) => attempts.filter((attempt) => attempt.seat === seat && attempt.prompt === '0').length;
    expect([storedFor(0), storedFor(1)]).toEqual([500, 2]);
  });

  it('of reads on the embedded database’s one connection lets a commit go first, and soon the look-up of a command’s sender', async () => {
    const database = await openDatabaseOf(site);
    const { source, rawConnection, close } = database;
    const order = [];
    let queued;
    await source.transaction(async () => {
      queued = range(5).map(() => source.query('select').then(() => order.push('read')));
      await waitFor('the reads to queue', () => source.driver.master.waitingCount === 5);
      for (const token of ['one', 'two'])
        queued.push(new UserStore(database).bySession(token, true).then(() => order.push('sender')));
      queued.push(rawConnection.query({ text: 'select' }).then(() => order.push('commit')));
    });
    await Promise.all(queued);
    await close();
    expect(order).toEqual(['commit', 'read', 'sender', 'read', 'sender', 'read', 'read', 'read']);
  });
});
