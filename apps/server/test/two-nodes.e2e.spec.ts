import { SESSION_ENDED } from '@crumbtrail/protocol';
import { cleanUp, runCrumbtrail, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { propagationTests } from './nodes/propagation';
import { MODERATED } from './moderation/support';
import { account } from './support/accounts';
import { playToTheEnd } from './support/autoplay';
import { expectRenewed, interruptMidChain } from './support/interruption';
import { dealToGuests, DRAW, expectNoGaps, openTable, openWindow } from './support/matches';
import { expectOneVetoLanded } from './support/veto-race';
import { guests, request } from './support/visitor';

const ROUNDS = 5;

describe('two nodes on one PostgreSQL', () => {
  let postgres, nodes;
  beforeAll(async () => {
    postgres = await startPostgres();
    nodes = await Promise.all([1, 2].map(() => startServer({ ...MODERATED, databaseUrl: postgres.url })));
  });
  beforeEach(() => nodes[0].restartIfStopped());
  afterAll(cleanUp);

  it('migrate once when they start together', async () => {
    expect(await postgres.query('select distinct count(*)::integer from migrations group by name')).toEqual([
      { count: 1 },
    ]);
  });

  it('land one of two vetoes at one instant, and store both attempts', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const race = await openWindow(nodes[0], 3);
      const sockets = await Promise.all(race.rivals.map(({ person }, index) => person.at(nodes[index]).connect()));
      await Promise.all(sockets.map((socket) => socket.watch(race.match)));
      const frames = await Promise.all(
        race.rivals.map(({ veto }, index) => sockets[index].command(race.match, request(race.window.id, veto))),
      );
      const { winner, loser } = await expectOneVetoLanded(
        race,
        frames.map(({ data }) => data),
      );
      expect(loser.answer).not.toHaveProperty('lateByMs');

      const [landed] = await postgres.query('select cause, node from commits where match_id = $1 and number = 2', [
        race.match,
      ]);
      const refused = await postgres.query('select * from refused_attempts where match_id = $1', [race.match]);
      expect(landed.cause).toMatchObject({ seat: winner.seat, command: winner.veto });
      expect(refused).toMatchObject([{ seat: loser.seat, command: loser.veto, outcome: 'stale' }]);
      expect(refused[0].node).not.toBe(landed.node);
    }
  });

  it('count a command once when it is sent to both at once', async () => {
    for (let round = 0; round < ROUNDS; round++) {
      const { match, mover, prompt } = await dealToGuests(nodes[0]);
      await mover.at(nodes[1]).view(match);
      const draw = request(prompt, DRAW);
      const answers = await Promise.all(nodes.map(async (node) => (await mover.at(node).send(match, draw)).body));
      const { seq } = await mover.view(match);
      expect(answers).toEqual([{ seq }, { seq }]);
      expect(await postgres.query('select 1 from commits where match_id = $1', [match])).toHaveLength(2);
      expect(await postgres.query('select 1 from refused_attempts where match_id = $1', [match])).toEqual([]);
    }
  });

  it('give the last seat to one person, and start one match', async () => {
    const [host, ...crowd] = await guests(nodes[0], 7);
    for (let round = 0; round < ROUNDS; round++) {
      const { id } = await openTable(host);
      const answers = await Promise.all(
        crowd.map((visitor, index) => visitor.at(nodes[index % 2]).call('POST', `/tables/${id}/seats`)),
      );
      expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409, 409, 409, 409]);
      expect(await postgres.query('select 1 from matches where table_id = $1', [id])).toHaveLength(1);
    }
  });

  it('read and judge by what the other has just committed', async () => {
    const { match, mover, rivals, prompt } = await dealToGuests(nodes[0]);
    const rival = rivals[0].person.at(nodes[1]);
    await rival.view(match);
    await mover.send(match, request(prompt, DRAW));
    const second = await rival.send(match, request((await mover.view(match)).prompt.id, DRAW));
    expect(second.status).toBe(200);
    expect((await mover.view(match)).seq).toBe(second.body.seq);
  });

  it('show a watcher at one a match that is played at the other, in order and to its end', async () => {
    const { match, people } = await dealToGuests(nodes[0]);
    const watcher = await people[0].at(nodes[1]).connect();
    await watcher.watch(match);
    const [{ socket }] = await playToTheEnd(people, match);
    await waitFor('the last commit', () => watcher.all('events').at(-1).prompt === null);
    expectNoGaps(watcher.events);
    expect(watcher.events).toEqual(socket.events);
  });

  describe('with no Kafka', () => {
    propagationTests(() => nodes);

    it('close the sockets of an account whose password the host has reset', async () => {
      const person = await account(nodes[0]);
      const socket = await person.follow('me');
      await runCrumbtrail(['reset-password', person.name], { env: { DATABASE_URL: postgres.url } });
      expect(await socket.closed()).toBe(SESSION_ENDED);
    });

    it('put nothing in the outbox', async () => {
      await dealToGuests(nodes[0]);
      expect(await postgres.query('select from outbox')).toEqual([]);
    });
  });

  it('renew the window of a node that has died', async () => {
    const [doomed, survivor] = nodes;
    const chain = await interruptMidChain(doomed, { fail: () => doomed.kill(), recover: () => doomed.restart() });
    await expectRenewed({ ...chain, mover: chain.mover.at(survivor) });
  });
});
