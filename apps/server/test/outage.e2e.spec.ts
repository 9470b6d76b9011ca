import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { waitFor } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { autoplay, expectCanBeFinished } from './support/autoplay';
import { NO_LIMITS, useServer } from './support/databases';
import { expectRenewed, interruptMidChain, untilDeadlinePassed } from './support/interruption';
import { dealToGuests, DRAW, openTable, openWindow } from './support/matches';
import { refusedUpgrade } from './support/socket';
import { expectProblem, guest, request } from './support/visitor';

/** Resolves once the body of the next `fetch` has left this process. */
function untilBodySent() {
  return new Promise((resolve) =>
    subscribe('undici:request:bodySent', function onSent(_message, channel) {
      unsubscribe(channel, onSent);
      resolve();
    }),
  );
}

describe('when PostgreSQL or the server itself fails', () => {
  const site = useServer('postgres', NO_LIMITS);
  const health = async () => (await fetch(`${site.server.origin}/healthz`)).status;
  const fail = () => site.postgres.crash();
  const recover = async () => {
    await site.postgres.restart();
    await waitFor('the server to be healthy', async () => (await health()) === 200);
  };
  const untilTime = (time) => waitFor('the time to come', () => Date.now() > time);

  it('answers 503 everywhere, and afterwards takes the same command and feeds the same socket', async () => {
    const { match, mover, prompt, seq } = await dealToGuests(site.server);
    const socket = await mover.connect();
    await socket.watch(match, { after: seq });
    const draw = request(prompt, DRAW);

    await fail();
    expect(await health()).toBe(503);
    for (const answer of [
      await mover.send(match, draw),
      await mover.call('GET', `/matches/${match}/view`),
      await mover.call('POST', '/guests', { name: 'Ada' }),
      await mover.call('POST', '/tables', { game: 'popcorn', seats: 2 }),
      await refusedUpgrade(site.server, mover.credentials),
    ]) {
      expectProblem(answer, 503, 'unavailable');
    }
    expect((await socket.command(match, draw)).data).toMatchObject({ id: draw.id, code: 'unavailable' });

    await recover();
    const { data } = await socket.command(match, draw);
    expect(socket.events).toEqual(await mover.events(match, seq));
    expect(socket.events.at(-1).seq).toBe(data.seq);
  });

  it('renews a window that it was away for, and lets the match be finished', async () => {
    const chain = await interruptMidChain(site.server, { fail, recover });
    await untilDeadlinePassed(chain.window);
    await recover();
    await expectRenewed(chain);
    await expectCanBeFinished(chain.people, chain.match);
  });

  it('gives only 503 to requests that a crash cuts short, and loses nothing that it acknowledged', async () => {
    const { match, people } = await dealToGuests(site.server, 3);
    const host = await guest(site.server);
    const table = await openTable(host);
    const players = await Promise.all(people.map((person) => autoplay(person, match)));
    const repeatUntilRefused = async (...call) => {
      for (;;) {
        const answer = await host.call(...call);
        if (answer.status >= 300) return answer;
      }
    };
    const refusals = [1, 2, 3].flatMap(() => [
      repeatUntilRefused('POST', '/guests', { name: 'Ada' }),
      repeatUntilRefused('POST', '/tables', { game: 'popcorn', seats: 2 }),
      repeatUntilRefused('GET', `/tables/${table.id}`),
    ]);
    try {
      await waitFor('play to be under way', () => players.some(({ acknowledged }) => acknowledged.length > 2));
    } finally {
      await fail();
    }
    for (const answer of await Promise.all(refusals)) expectProblem(answer, 503, 'unavailable');
    for (const { socket } of players) socket.wire.terminate();

    await recover();
    for (const { person, acknowledged } of players) {
      for (const { request, seq } of acknowledged) expect((await person.send(match, request)).body).toEqual({ seq });
    }
    await expectCanBeFinished(people, match);
  });

  // The short ones are too short to count as outages, and they end after the window's allowance of 100 ms.
  it.each([
    ['sessions, commits', 1500],
    ['sessions', 300],
  ])('counts a veto that was sent in time while the database hung on %s for %i ms more', async (tables, overMs) => {
    const blocker = new Client(site.postgres.url);
    await blocker.connect();
    try {
      const hang = () => blocker.query(`begin; lock table ${tables}`);
      const resume = () => blocker.query('rollback');
      const { window, answer } = await vetoDuring('HTTP', hang, resume);
      await untilTime(window.deadline + overMs);
      await resume();
      expect((await answer).status).toBe(200);
    } finally {
      await blocker.end();
    }
  });

  it.each(['socket', 'HTTP'])('counts a veto that was sent by %s in time while the server was frozen', async (way) => {
    const freeze = () => process.kill(site.server.process.pid, 'SIGSTOP');
    const thaw = () => process.kill(site.server.process.pid, 'SIGCONT');
    const { window, answer } = await vetoDuring(way, freeze, thaw);
    await untilTime(window.deadline + 200).finally(thaw);
    const { data, body } = await answer;
    expect(data ?? body).toHaveProperty('seq');
  });

  /** Sends a veto near a window's end, once `begin` has taken effect. It starts over if a busy machine sent it late. */
  async function vetoDuring(way, begin, undo) {
    for (;;) {
      const { match, rivals, window } = await openWindow(site.server, 2, { windowMs: 1000 });
      const [{ person, veto }] = rivals;
      const vetoed = request(window.id, veto);
      const socket = await person.connect();
      await untilTime(window.deadline - 300);
      await begin();
      const sent = way === 'socket' ? socket.send('command', { match, ...vetoed }) : untilBodySent();
      const answer = way === 'socket' ? socket.next('ack', 'refused') : person.send(match, vetoed);
      await sent;
      if (Date.now() < window.deadline) return { window, answer };
      await undo();
      await answer;
    }
  }
});
