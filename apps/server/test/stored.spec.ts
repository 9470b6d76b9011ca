import { createHash } from 'node:crypto';
import { attemptsAmong } from '@crumbtrail/match';
import { popcorn } from '@crumbtrail/popcorn';
import { PostgresMatchStore } from '@crumbtrail/postgres';
import { chanceFor } from '@crumbtrail/record';
import { waitFor } from '@crumbtrail/testkit/services';
import { NodeStore } from '../src/platform/cluster/node.store';
import { playToTheEnd } from './support/autoplay';
import { openDatabaseOf, useServer } from './support/databases';
import { dealToGuests, DRAW, openWindow, PASS, startMatch } from './support/matches';
import { cardsNamedIn, leaksInEvent, leaksInLegal, leaksInSummary, trueStates } from './support/secrecy-oracle';
import { guests, request, Visitor } from './support/visitor';

const ATTEMPT_CAP = 32;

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
  let observed, race, refused, expired, database, store;
  const query = (sql, values = []) => database.source.query(sql, values);

  beforeAll(async () => {
    observed = await Promise.all([1, 2, 3].map(() => playUnderObservation(site.server)));
    race = await raceVetoes(site.server);
    refused = await sendRefusedCommands(site.server);
    expired = await letExpire(site.server);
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

    it('counts a match as live until its last commit', async () => {
      const live = (await store.liveHeads()).map(({ matchId }) => matchId);
      expect(live).toContain(race.match);
      expect(live).not.toContain(observed[0].match);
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
