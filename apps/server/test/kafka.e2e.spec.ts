import { SESSION_ENDED } from '@crumbtrail/protocol';
import { cleanUp, startGuardedKafka, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { Client } from 'pg';
import { MODERATED } from './moderation/support';
import { UNSUITABLE_DEFAULTS, brokerTests, grantDocumentedRights } from './nodes/brokers';
import { audienceTest, propagationTests } from './nodes/propagation';
import { messagesOf, readTopics, writeTo } from './nodes/topics';
import { signIn } from './support/accounts';
import { autoplay, untilOver } from './support/autoplay';
import { abandon, dealToGuests, DRAW, waitForEvents, expectNoGaps, openWindow } from './support/matches';
import { cardsNamedIn, leaksInEvent, trueStates } from './support/secrecy-oracle';
import { request, Visitor } from './support/visitor';

const PREFIX = 'site';
const TRIES = 4;

describe('two nodes on PostgreSQL and Kafka', () => {
  let postgres, kafka, nodes;
  const untilOnKafka = () =>
    waitFor('both nodes to be on Kafka', async () => {
      const fresh = 'select from heartbeats where is_on_kafka and seen_at > extract(epoch from now()) * 1000 - 2000';
      return (await postgres.query(fresh)).length === 2;
    });
  const outbox = () => postgres.query('select match_id from outbox');
  const topics = async () => {
    await waitFor('the outbox to empty', async () => (await outbox()).length === 0);
    return readTopics(kafka, PREFIX);
  };
  const expectRelayed = async (match, { commits }) => {
    const stored = await postgres.query('select number, events from commits where match_id = $1 order by 1', [match]);
    expect(messagesOf(match, commits).map(({ commit: { number, events } }) => ({ number, events }))).toEqual(stored);
    expect(new Set(commits.filter(({ key }) => key === match).map(({ partition }) => partition)).size).toBe(1);
  };

  beforeAll(async () => {
    [postgres, kafka] = await Promise.all([startPostgres(), startGuardedKafka(UNSUITABLE_DEFAULTS)]);
    // The nodes have the documented rights and no more.
    await grantDocumentedRights(kafka, PREFIX);
    const env = { ...MODERATED.env, ...kafka.guardedEnv, KAFKA_TOPIC_PREFIX: PREFIX };
    nodes = await Promise.all([1, 2].map(() => startServer({ ...MODERATED, env, databaseUrl: postgres.url })));
  }, 240_000);
  afterAll(cleanUp);

  describe('with Kafka up', () => {
    async function bothOnKafka() {
      await nodes[0].restartIfStopped();
      await untilOnKafka();
    }
    beforeEach(bothOnKafka);

    propagationTests(() => nodes);
    audienceTest(() => nodes);

    it('get a move and a remark through Kafka alone, after malformed messages', async () => {
      const { match, mover, prompt } = await dealToGuests(nodes[0]);
      const socket = await mover.at(nodes[1]).follow('remarks', { match });
      await socket.watch(match);
      const nonsense = ['{', 'null', '{"format":1,"commit":{}}', null].map((value) => ({ key: match, value }));
      for (const kind of ['commits', 'changes']) await writeTo(kafka, `${PREFIX}.${kind}`, nonsense);
      const blocker = new Client(postgres.url);
      await blocker.connect();
      try {
        // The sweep and the bulletins, which are the other ways to get them, are now blocked.
        await blocker.query('begin; lock table handovers, bulletins');
        const { body } = await mover.send(match, request(prompt, DRAW));
        await mover.ok('POST', `/matches/${match}/remarks`, { text: 'Hm' });
        await socket.until('events', ({ events }) => events.at(-1).seq === body.seq);
        await socket.until('remarks', ({ remarks }) => remarks.length === 1);
      } finally {
        await blocker.end();
      }
      expect(nodes[1].process.stderr).toContain('Skipped a message on the commits topic');
    });

    describe('after a public match that was played across both', () => {
      let match, players, hidden, read;
      beforeAll(async () => {
        await bothOnKafka();
        const dealt = await dealToGuests(nodes[0], 3, { visibility: 'public' });
        match = dealt.match;
        players = await Promise.all(dealt.people.map((person, seat) => autoplay(person.at(nodes[seat % 2]), match)));
        await Promise.all(players.map(({ socket }) => untilOver(socket)));
        hidden = await Promise.all(
          ['unlisted', 'private'].map((visibility) => dealToGuests(nodes[1], 2, { visibility })),
        );
        for (const { people, match: id } of hidden) await abandon(people, id);
        read = await topics();
      });

      it('have sent each player each event once, in order', async () => {
        for (const { person, socket } of players) {
          expectNoGaps(socket.events);
          expect(socket.events).toEqual(await person.events(match));
        }
      });

      it('have relayed every commit in order, under its match', async () => {
        for (const id of [match, ...hidden.map((dealt) => dealt.match)]) await expectRelayed(id, read);
      });

      it('have published what a spectator may see, and no more', async () => {
        const messages = messagesOf(match, read.public);
        const events = messages.flatMap((message) => message.events);
        expect(events).toEqual(await new Visitor(nodes[0]).events(match));
        for (const message of messages)
          expect(Object.keys(message)).toEqual(['format', 'match', 'game', 'events', 'prompt']);

        const { events: truth } = await players[0].person.ok('GET', `/matches/${match}/record`);
        const states = trueStates(truth, 3);
        expect(events.flatMap((event) => leaksInEvent(event, states, null))).toEqual([]);
        expect(cardsNamedIn(events).length).toBeLessThan(cardsNamedIn(truth).length);
      });

      it('have published nothing of an unlisted or a private match', () => {
        for (const dealt of hidden) expect(JSON.stringify(read.public)).not.toContain(dealt.match);
      });

      it('have put no seed in any topic', async () => {
        const seeds = await postgres.query('select seed from matches union select seed from tables');
        expect(seeds.length).toBeGreaterThan(2);
        for (const { seed } of seeds) expect(JSON.stringify(read)).not.toContain(seed);
      });
    });

    describe('on a broker with access control lists and unsuitable defaults', () =>
      brokerTests(
        () => kafka,
        () => postgres,
      ));

    it('carry on with other matches when one cannot be read', async () => {
      const broken = await dealToGuests(nodes[0]);
      await postgres.query('update matches set rules_version = -1 where id = $1', [broken.match]);
      const player = broken.mover.at(nodes[1]);
      expect((await player.call('GET', `/matches/${broken.match}/view`)).status).toBe(500);
      await player.follow('me');
      const { match, mover, prompt } = await dealToGuests(nodes[1]);
      expect((await mover.send(match, request(prompt, DRAW))).status).toBe(200);
      await postgres.query('update matches set rules_version = 1 where id = $1', [broken.match]);
    });

    it('let one stop with its outbox empty, while the other closes its window with no renewal', async () => {
      const [leaving, staying] = nodes;
      // A machine so busy that a node is a second late renews the window, as it should.
      for (let tries = 1; ; tries++) {
        const { match, mover, seq } = await openWindow(leaving, 2, { windowMs: 2500 });
        const [{ node }] = await postgres.query('select node from commits where match_id = $1', [match]);
        expect(await leaving.process.end('SIGTERM')).toBe(0);
        expect(leaving.process.stderr).not.toMatch(/^\(node:\d+\)|lacks the right/m);
        expect(await postgres.query('select from outbox where node = $1', [node])).toEqual([]);
        expect(await postgres.query('select from heartbeats where node = $1', [node])).toEqual([]);
        await waitForEvents(mover.at(staying), match, seq);
        const [next] = await postgres.query('select * from commits where match_id = $1 and number = 2', [match]);
        if ((next.cause.kind === 'expiry' && next.node !== node) || tries === TRIES) {
          expect(next).toMatchObject({ cause: { kind: 'expiry' }, node: expect.not.stringMatching(node) });
          return;
        }
        await bothOnKafka();
      }
    });
  });

  describe('with Kafka gone from under one, and absent as the other starts', () => {
    let isKafkaUp = true;
    async function startKafka() {
      if (!isKafkaUp) await kafka.start();
      isKafkaUp = true;
    }
    beforeEach(async () => {
      if (!isKafkaUp) return;
      await kafka.stop();
      isKafkaUp = false;
      await nodes[0].restart();
    });
    afterAll(startKafka);

    propagationTests(() => nodes);

    it('publish what a dead node left in the outbox, and use Kafka again when it returns', async () => {
      const admin = await signIn({ server: nodes[1], name: 'admin' });
      const status = () => admin.ok('GET', '/operations');
      await waitFor('both nodes to be listed', async () => (await status()).nodes.length === 2);
      const { match, mover, prompt } = await dealToGuests(nodes[0]);
      await mover.send(match, request(prompt, DRAW));
      expect((await outbox()).filter((row) => row.match_id === match)).toHaveLength(2);
      const down = await status();
      expect(down).toMatchObject({ feed: 'kafka', isFeedUp: false });
      expect(down.outboxBacklog).toBeGreaterThanOrEqual(2);

      const socket = await mover.at(nodes[1]).follow('me');
      await nodes[0].kill();
      await postgres.query('delete from sessions where user_id = $1', [mover.id]);
      await startKafka();
      expect(await socket.closed()).toBe(SESSION_ENDED);
      await expectRelayed(match, await topics());
      await waitFor('the feed to be up, on one node', async () => {
        const { isFeedUp, outboxBacklog, nodes: live } = await status();
        return isFeedUp && outboxBacklog === 0 && live.length === 1;
      });
    }, 240_000);
  });
});
