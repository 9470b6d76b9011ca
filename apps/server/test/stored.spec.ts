import { createHash } from 'node:crypto';
import { attemptsAmong } from '@crumbtrail/match';
import { popcorn } from '@crumbtrail/popcorn';
import { OutboxStore, PostgresMatchStore } from '@crumbtrail/postgres';
import { chanceFor } from '@crumbtrail/record';
import { waitFor } from '@crumbtrail/testkit/services';
import { NodeStore } from '../src/platform/cluster/node.store';
import { OutboxRelay } from '../src/platform/cluster/outbox-relay';
import { playToTheEnd } from './support/autoplay';
import { openDatabaseOf, useServer } from './support/databases';
import { dealToGuests, DRAW, openWindow, PASS, startMatch } from './support/matches';
import { cardsNamedIn, leaksInEvent, leaksInLegal, leaksInSummary, trueStates } from './support/secrecy-oracle';
import { guests, request, Visitor } from './support/visitor';

const ATTEMPT_CAP = 32;
const HOUR = 3_600_000;

/** A whole match, in which two players and a spectator read all that the API offers them. */
async function playUnderObservation(server) {
  const people = await guests(server, 2);
  const table = await startMatch(people, { bots: ['normal'] });
  const readers = [...people, new Visitor(server)].map((reader) => reader.at(server));
  const match = table.matchId;
  const watching = await readers[2].connect();
  watching.send('watch-table', { table: table.id });
  await watching.watch(match, { legal: true });

  const playing = playToTheEnd(readers.slice(0, 2), match);
  const readAll = async (reader) => {
    await reader.send(match, request('0', DRAW));
    await waitFor('the match to end', async () => (await reader.view(match)).prompt === null);
    await Promise.all([`/tables/${table.id}`, `/matches/${match}`].map((path) => reader.ok('GET', path)));
    await reader.events(match);
  };
  await Promise.all([playing, ...readers.map(readAll)]);
  return {
    table,
    match,
    people,
    readers: readers.map(({ received }, index) => ({ received, seat: [0, 1, null][index] })),
  };
}

async function raceVetoes(server) {
  const race = await openWindow(server, 3);
  await Promise.all(race.rivals.map(({ person, veto }) => person.send(race.match, request(race.window.id, veto))));
  return race;
}

async function sendRefusedCommands(server) {
  const dealt = await dealToGuests(server);
  const { match, mover, rivals, prompt } = dealt;
  await mover.send(match, request(prompt, { type: 'juggle' }));
  for (let count = 0; count <= ATTEMPT_CAP; count++) await mover.send(match, request(prompt, PASS));
  await rivals[0].person.send(match, request(prompt, { type: 'play', card: 'a\0b' }));
  const draw = request(prompt, DRAW);
  await mover.send(match, draw);
  await mover.send(match, draw);
  await mover.send(match, request(prompt, DRAW));
  return dealt;
}

async function letExpire(server) {
  const { match, mover, seq } = await openWindow(server, 2, { windowMs: 500 });
  await waitFor('an expiry', async () => (await mover.events(match, seq)).some(({ type }) => type !== 'PromptRenewed'));
  return match;
}

describe('after matches have been played', () => {
  const site = useServer('embedded');
  let observed, race, refused, expired, idle, database, store;
  const query = (sql, values = []) => database.source.query(sql, values);

  beforeAll(async () => {
    observed = await Promise.all([1, 2, 3].map(() => playUnderObservation(site.server)));
    race = await raceVetoes(site.server);
    refused = await sendRefusedCommands(site.server);
    expired = await letExpire(site.server);
    idle = (await dealToGuests(site.server)).match;
    database = await openDatabaseOf(site);
    store = new PostgresMatchStore(database);
    for (const played of observed) {
      played.header = await store.header(played.match);
      played.commits = await store.commitsFrom(played.match, 0);
      played.truth = played.commits.flatMap(({ events, firstSeq }) =>
        events.map((event, index) => ({ ...event, seq: firstSeq + index })),
      );
      played.states = trueStates(played.truth, 3);
    }
  });
  afterAll(() => database?.close());

  describe('what is stored', () => {
    it('keeps the nonces, and a seed of its own for each match that hashes to the published commitment', async () => {
      for (const { table, header } of observed) {
        expect(createHash('sha256').update(header.luck.seed, 'hex').digest('hex')).toBe(table.commitment);
        expect(header.luck.nonces).toEqual([null, 'nonce-0', null]);
        const rows = await query('select commitment from matches where id = $1', [header.id]);
        expect(rows).toEqual([{ commitment: table.commitment }]);
      }
      expect(new Set(observed.map(({ header }) => header.luck.seed)).size).toBe(observed.length);
    });

    it('keeps causes from which, with the seed, every event follows', () => {
      for (const { header, commits, states } of observed) {
        const [{ events: dealt }, ...moves] = commits;
        expect(dealt.slice(1)).toEqual(popcorn.start(states[0], chanceFor(header.luck, 0)));
        for (const { number, firstSeq, cause, events } of moves) {
          expect(cause.by).toBe(cause.seat === 2 ? 'bot' : 'person');
          const chance = chanceFor(header.luck, number);
          expect(events).toEqual(popcorn.decide(states[firstSeq - 1], cause.seat, cause.command, chance));
        }
      }
    });

    it('forgets old bulletins with one post in a hundred, and keeps the fresh ones', async () => {
      const post = (number) => new NodeStore(database).post({ node: 'poster', number, changes: [] });
      const kept = () => query("select number from bulletins where node = 'poster' order by number");
      await query("insert into bulletins values ('poster', 99, 0, '[]')");
      await post(100);
      expect(await kept()).toEqual([{ number: 99 }, { number: 100 }]);
      await post(101);
      expect(await kept()).toEqual([{ number: 100 }, { number: 101 }]);
    });

    it('says of each commit whether the start, a command or the clock caused it', async () => {
      const causes = (await store.commitsFrom(expired, 0)).map(({ cause }) => cause.kind);
      expect(causes.filter((kind) => kind !== 'match')).toEqual(['start', 'command', 'expiry']);
    });

    it('keeps both vetoes of a race as attempts, in order of arrival', async () => {
      const [, first, second] = await attemptsIn(store, race.match);
      expect([first.outcome, second.outcome]).toEqual(['accepted', 'stale']);
      for (const { seat, veto } of race.rivals) {
        const attempt = { seat, command: veto, prompt: race.window.id, node: first.node };
        expect([first, second]).toContainEqual(expect.objectContaining(attempt));
      }
    });

    it('caps refused attempts for each seat and prompt, and keeps no malformed or repeated command', async () => {
      const { match, turn } = refused;
      expect(await attemptsIn(store, match)).toMatchObject([
        ...Array(ATTEMPT_CAP).fill({ seat: turn, command: PASS, outcome: 'illegal' }),
        { seat: 1 - turn, command: { card: 'a\0b' }, outcome: 'illegal' },
        { seat: turn, command: DRAW, outcome: 'accepted' },
        { seat: turn, command: DRAW, outcome: 'stale' },
      ]);
    });

    it('has the latest commit of every live match as its head, and no other head', async () => {
      const heads = await query('select match_id, number from live_heads order by 1');
      expect(heads.map(({ match_id }) => match_id)).toContain(race.match);
      expect(heads).toEqual(
        await query(`select match_id, max(number) as number from commits
          join matches on id = match_id and ended_at is null group by 1 order by 1`),
      );
    });

    it('gives the commits that each log lacks', async () => {
      const [first, second, third] = observed;
      const lengths = {
        [first.match]: first.commits.length - 2,
        [second.match]: second.commits.length,
        [third.match]: 1,
      };
      const logs = Object.entries(lengths).map(([matchId, length]) => ({ matchId, length }));
      expect(await store.missedCommits(logs)).toEqual([...first.commits.slice(-2), ...third.commits.slice(1)]);
    });

    it('finds a match due by its own clock, whatever the clock of the node that wrote it', async () => {
      const isDue = async (changes) => {
        const heads = await store.dueHeads({ lateByMs: 1000, idleSince: 0, except: [], ...changes });
        return heads.some(({ matchId }) => matchId === idle);
      };
      const appendAt = async (offsetMs, wakeInMs) => {
        const last = (await store.commitsFrom(idle, 0)).at(-1);
        const at = Date.now() + offsetMs;
        const clock = jest.spyOn(Date, 'now').mockReturnValue(at);
        await store.append({ ...last, number: last.number + 1, at, wakeAt: wakeInMs && at + wakeInMs });
        clock.mockRestore();
      };
      await appendAt(-HOUR, 60_000);
      expect(await isDue()).toBe(false);
      await appendAt(HOUR, -2000);
      expect([await isDue(), await isDue({ except: [idle] })]).toEqual([true, false]);
      expect(await store.timedHeadsAfter(Date.now() + 1000)).toMatchObject([{ matchId: idle }]);
      await appendAt(HOUR, null);
      expect([await isDue(), await isDue({ idleSince: Date.now() + 2 * HOUR })]).toEqual([false, true]);
    });

    it('refuses a commit of no match', async () => {
      await expect(store.append({ ...observed[0].commits[0], matchId: 'none' })).rejects.toThrow('foreign key');
    });

    it('bounds the outbox while Kafka is down, and then sends every commit in order', async () => {
      const sent = [];
      const feed = {
        isUp: false,
        sendCommits: async (outgoing) => sent.push(...outgoing.map(({ commit }) => commit)) > 0,
      };
      const outbox = new OutboxStore(database);
      const queue = (numbers) =>
        query(
          `insert into outbox (match_id, number, node, at)
           select match_id, number, 'gone', 0 from commits where match_id = any($1) and ${numbers} order by number`,
          [observed.map(({ match }) => match)],
        );
      const relay = new OutboxRelay({ node: 'node', isOnDuty: true }, outbox, feed, 10);
      const untilBounded = () =>
        waitFor('a short outbox', async () => (await query('select from outbox')).length <= 10);
      const all = observed.flatMap(({ commits }) => commits);
      const lastShared = Math.min(...observed.map(({ commits }) => commits.length)) - 1;
      await queue('number < 8');
      relay.start();
      await untilBounded();
      await queue(`number >= 8 and number < ${lastShared}`);
      await untilBounded();
      await queue(`number >= ${lastShared}`);
      expect(await outbox.backlog()).toBe(all.length);

      feed.isUp = true;
      await waitFor('an empty backlog', async () => (await outbox.backlog()) === 0);
      await relay.stop();
      for (const { match, commits } of observed)
        expect(sent.filter(({ matchId }) => matchId === match)).toEqual(commits);
    });

    it('holds a match’s newer commits back until those that were set aside have gone', async () => {
      const [{ match }] = observed;
      const outbox = new OutboxStore(database);
      const queue = (number) =>
        query(`insert into outbox (match_id, number, node, at) values ($1, $2, 'node', 0)`, [match, number]);
      const numbersIn = ({ commits }) => commits.map(({ commit }) => commit.number);
      for (const number of [0, 1]) await queue(number);
      await outbox.setAside(0);
      const first = await outbox.setAsideCommits(10);
      // The range grows while its first part is on its way.
      await queue(2);
      await outbox.setAside(0);
      await queue(3);
      await first.markSent();
      expect(numbersIn(await outbox.due('node', 0, 10))).toEqual([]);

      const second = await outbox.setAsideCommits(10);
      await second.markSent();
      const third = await outbox.due('node', 0, 10);
      await third.markSent();
      expect([first, second, third].map(numbersIn)).toEqual([[0, 1], [2], [3]]);
      expect(await outbox.backlog()).toBe(0);
    });

    it('keeps no token, and no person in the log', async () => {
      const [{ people, header, commits }] = observed;
      expect(JSON.stringify(await query('select * from sessions'))).not.toContain(people[0].token);
      expect(JSON.stringify(commits)).not.toMatch(new RegExp(`Guest|${header.seats[0].userId}`));
    });

    it.each([
      ['commits', 'node'],
      ['refused_attempts', 'node'],
      ['card_sets', 'game'],
    ])('refuses any change to %s', async (table, column) => {
      for (const sql of [`update ${table} set ${column} = ''`, `delete from ${table}`, `truncate ${table} cascade`]) {
        await expect(query(sql)).rejects.toThrow('append-only');
      }
    });
  });

  describe('secrets', () => {
    function leaksIn(message, states, seat) {
      const { events = [], legal = [], summary = {}, ...rest } = message.data ?? message;
      const state = states[events.at(-1)?.seq ?? rest.seq ?? 0];
      return [
        ...events.flatMap((event) => leaksInEvent(event, states, seat)),
        ...leaksInSummary(summary, state, seat),
        ...leaksInLegal(legal, state, seat),
        ...cardsNamedIn(rest),
      ];
    }

    it('names no card that its reader may not know, in any answer or frame', () => {
      for (const { readers, states } of observed) {
        for (const { received, seat } of readers) {
          expect(received.filter((message) => leaksIn(message, states, seat).length > 0)).toEqual([]);
          expect(received).toContainEqual(expect.objectContaining({ summary: expect.anything() }));
          expect(received).toContainEqual(expect.objectContaining({ event: 'events' }));
        }
      }
    });

    it('is judged by an oracle that catches every true event which was hidden, and another seat’s view', () => {
      for (const { readers, truth, states } of observed) {
        for (const { received, seat } of readers) {
          const told = received.find(({ events }) => events).events;
          const hidden = truth.filter((event) => cardsNamedIn(event).length > cardsNamedIn(told[event.seq - 1]).length);
          expect(hidden).not.toEqual([]);
          expect(hidden.filter((event) => leaksInEvent(event, states, seat).length === 0)).toEqual([]);
        }
        const afterTheDeal = states[truth.find(({ type }) => type === 'TurnStarted').seq];
        expect(leaksInSummary(popcorn.summary(afterTheDeal), afterTheDeal, 0)).toHaveLength(10);
      }
    });

    it('never sends or logs the seed, nor anyone’s token', () => {
      for (const { readers, header, people } of observed) {
        const everything = JSON.stringify([readers, site.server.process.stdout, site.server.process.stderr]);
        for (const secret of [header.luck.seed, people[0].token]) expect(everything.includes(secret)).toBe(false);
      }
    });
  });
});

async function attemptsIn(store, match) {
  return attemptsAmong(await store.commitsFrom(match, 0), await store.refusedAttempts(match));
}
