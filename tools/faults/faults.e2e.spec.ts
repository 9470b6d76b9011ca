import { cleanUp } from '@crumbtrail/testkit/services';
import { CHECKS, violationsIn } from './checks';
import { expiriesIn } from './expiries';
import { FAULT_KINDS } from './history';
import { runFaults } from './run';

const LIMIT_MS = 300_000;
const SHORT = {
  seed: 7,
  matches: 1,
  faults: 1,
  friendlyParties: 2,
  thinkingMs: 20,
  limitMs: LIMIT_MS,
  wrapUpMs: LIMIT_MS,
};
/** Nobody misses this check-in, however slow the machine. */
const TOURNAMENT = { rounds: 2, checkInMs: LIMIT_MS, hasAbsentees: false };

const ACKNOWLEDGED = 'every acknowledged command is in the log once';
const DELIVERED = 'every client got each event once, in order';
const VERIFIES = 'every record verifies';
const ENDED = 'every match ended';
const RATED = 'every result was rated once';
const IN_KAFKA = 'the outbox emptied into Kafka';
const EXPIRED = 'no prompt expired while its node or the database was down';
const EARLY = 'no prompt expired early';
const PAIRED = 'every round was paired once';
const SEATED = 'nobody was seated twice in a round';
const CHECK_IN = 'no check-in dropped anyone early';
const SCORED = 'every tournament match was scored once';
const STANDINGS = 'the standings are what the results give';
const FINISHED = 'every tournament ended';

afterAll(cleanUp);

it('lets a party’s match go unrated only after its ten for the day', () => {
  const match = (rated) => ({ id: rated, ranked: true, accounts: ['Ann'], record: {}, result: { rated } });
  const after = (count) => [
    ...CHECKS[RATED]({ matches: [...Array(count).fill(match('yes')), match('repeat')], profiles: [] }),
  ];
  expect([after(9), after(10)]).toEqual([['repeat is rated: repeat'], []]);
});

describe('A node that acknowledges before the commit, on PostgreSQL', () => {
  it(
    'is caught once it is killed',
    async () => {
      const env = { NODE_OPTIONS: `--require ${JSON.stringify(require.resolve('./test/acknowledge-early'))}` };
      const plan = { ...SHORT, nodes: 1, hasRanked: false, kinds: ['kill'], env };
      const { history } = await runFaults(plan);
      await cleanUp();
      expect(violationsIn(history)[ACKNOWLEDGED]).toContainEqual(expect.stringContaining('is in the log 0 times'));
    },
    2 * LIMIT_MS,
  );
});

describe('Play under every fault, on PostgreSQL and Kafka', () => {
  let history;
  beforeAll(async () => {
    const plan = { ...SHORT, nodes: 2, skewMs: 2000, hasRanked: true, tournament: TOURNAMENT, kinds: FAULT_KINDS };
    ({ history } = await runFaults(plan));
    await cleanUp();
  }, 2 * LIMIT_MS);

  it('loses nothing', () => {
    expect(violationsIn(history)).toEqual({});
  });

  it('has met every fault, in both games, ranked and friendly, with matches that span nodes', () => {
    expect(new Set(history.faults.map(({ kind }) => kind))).toEqual(new Set(FAULT_KINDS));
    expect(new Set(history.matches.map(({ game, ranked }) => `${game} ${ranked}`)).size).toBe(4);
    expect(history.matches.some(({ record }) => new Set(record.commits.map(({ node }) => node)).size > 1)).toBe(true);
  });

  it('has had a node whose clock was ahead, and a whole tournament', () => {
    const received = history.matches.flatMap(({ clientLogs }) => clientLogs).flatMap((log) => log.received);
    expect(received.some(({ event, seenAt }) => event.at > seenAt + 1000)).toBe(true);
    expect(history.tournaments[0].shown).toMatchObject({ endedBy: 'last-round', round: TOURNAMENT.rounds });
  });

  /** Each corrupted history starts from one game's ranked matches, which are public and, being sealed, have expiries. */
  function copyToCorrupt() {
    const matches = history.matches.filter(({ ranked, game }) => ranked && game === 'popcorn');
    const profiles = history.profiles.filter(({ name }) => matches[0].accounts.includes(name));
    const copy = JSON.parse(JSON.stringify({ ...history, matches, profiles, tournaments: [] }));
    const match = copy.matches.find((one) => expiriesIn(one, copy).some(({ isExact }) => isExact));
    const { askedAt, at, nodes } = expiriesIn(match, copy).find(({ isExact }) => isExact);
    const add = (kind, node, down, silence) => copy.faults.push({ kind, node, ...down, down, silence });
    return {
      copy,
      match,
      client: match.clientLogs.find(({ acks }) => new Set(acks.map(({ id }) => id)).size > 1),
      rating: copy.profiles[0].ratings.popcorn,
      addFault: (kind, node) => add(kind, node, { from: askedAt + 1, to: askedAt + 2 }),
      addSilence: (kind, node) => add(kind, null, { from: askedAt - 2000, to: at }, { nodes: [node], ending: 'late' }),
      asker: nodes[0],
    };
  }

  /** As if one expiry had been the work of a node whose clock was ahead. The record's signature is then broken too. */
  function expireEarly({ copy, match }) {
    const { commit, nodes, askedAt, at } = expiriesIn(match, copy).find(({ isExact }) => isExact);
    match.record.commits[commit].node = 'ahead';
    copy.clockLeads.ahead = copy.clockLeads[nodes[1]] + at - askedAt;
  }

  function logTwice({ match, client }) {
    const [first, second] = match.record.commits.filter(({ seat, by }) => seat === client.seat && by === 'person');
    second.id = first.id;
  }

  it.each([
    ['a lost command', ACKNOWLEDGED, ({ client }) => client.acks.push({ id: 'lost', seq: 9 })],
    ['a wrong acknowledgement', ACKNOWLEDGED, ({ client }) => client.acks[0].seq++],
    ['a refused command that counted', ACKNOWLEDGED, ({ client }) => client.staleIds.push(client.acks[0].id)],
    ['a missed event', DELIVERED, ({ client }) => client.received.splice(3, 1)],
    ['a missed ending', DELIVERED, ({ client }) => client.received.pop()],
    ['a repeated event', DELIVERED, ({ client }) => client.received.push(client.received.at(-1))],
    ['events out of order', DELIVERED, ({ client }) => client.received.unshift(...client.received.splice(1, 1))],
    ['an event that is not the log’s', DELIVERED, ({ client }) => client.received[3].event.at++],
    ['a changed record', VERIFIES, ({ match }) => match.record.attemptsLeftOut++],
    ['an unknown signer', VERIFIES, ({ copy }) => (copy.keys = [])],
    ['a match with no record', ENDED, ({ copy, match }) => copy.matches.push({ ...match, accounts: [], record: null })],
    ['a match left live', ENDED, ({ copy }) => copy.left.liveMatches++],
    ['a result never recorded', RATED, ({ match }) => (match.result = null)],
    ['a result counted twice', RATED, ({ rating }) => rating.matches++],
    ['a rating that its results do not give', RATED, ({ rating }) => rating.rating++],
    ['a row left in the outbox', IN_KAFKA, ({ copy }) => copy.left.outboxRows++],
    [
      'a commit that Kafka lacks',
      IN_KAFKA,
      ({ match }) => (match.inKafka.commits = match.inKafka.commits.filter((n) => n !== 2)),
    ],
    ['a secret in the public topic', IN_KAFKA, ({ match }) => (match.inKafka.publicEvents = match.record.events)],
    ['an unlisted match in the public topic', IN_KAFKA, ({ match }) => (match.isPublic = false)],
    ['an expiry on a frozen node', EXPIRED, ({ addFault, asker }) => addFault('freeze', asker)],
    ['an expiry with no database', EXPIRED, ({ addFault }) => addFault('restart-postgres', null)],
    ['an expiry while requests were lost', EXPIRED, ({ addSilence, asker }) => addSilence('lose-requests', asker)],
    ['an expiry while answers were lost', EXPIRED, ({ addSilence, asker }) => addSilence('lose-answers', asker)],
    ['an expiry on a node that was cut off', EXPIRED, ({ addSilence, asker }) => addSilence('isolate', asker)],
    ['a node that crashed', 'nothing else went wrong', ({ copy }) => copy.unexpected.push('A node ended')],
  ])('catches %s in a corrupted history, by that check alone', (_, check, corrupt) => {
    const parts = copyToCorrupt();
    corrupt(parts);
    expect(Object.keys(violationsIn(parts.copy))).toEqual([check]);
  });

  it('catches a command that was logged twice', () => {
    const parts = copyToCorrupt();
    logTwice(parts);
    expect(violationsIn(parts.copy)[ACKNOWLEDGED]).toContainEqual(expect.stringContaining('is in the log 2 times'));
  });

  it('catches a prompt that a clock which was ahead cut short', () => {
    const parts = copyToCorrupt();
    expireEarly(parts);
    expect(violationsIn(parts.copy)[EARLY]).toEqual([expect.stringContaining('had 0 of its')]);
  });

  it('finds nothing in the same history uncorrupted, and blames no expiry on another node’s outage', () => {
    const { copy, addFault, addSilence } = copyToCorrupt();
    addFault('freeze', 'another');
    addSilence('isolate', 'another');
    expect(violationsIn(copy)).toEqual({});
  });

  function copyOfTournament() {
    const [tournament] = history.tournaments;
    const matches = history.matches.filter(({ id }) => tournament.dealt.some((match) => match.id === id));
    return JSON.parse(JSON.stringify({ ...history, matches, profiles: [], tournaments: [tournament] }));
  }

  /** Swaps the rounds of two tables, so that each round has some people twice and every total stays as it was. */
  function seatTwice({ dealt }) {
    const [one, stays] = dealt.filter(({ round }) => round === 1);
    const other = dealt.find(({ round, names }) => round === 2 && names.some((name) => stays.names.includes(name)));
    [one.round, one.tableId, other.round, other.tableId] = [other.round, other.tableId, one.round, one.tableId];
  }

  function dropAtOnce({ rounds: [round] }) {
    round.dropped.push('Entrant0');
    round.checkIn.to = round.checkIn.from + TOURNAMENT.checkInMs - 1;
  }

  it.each([
    ['a round that was seated again', PAIRED, ({ rounds }) => rounds[0].pairings.push({ other: ['Entrant0'] })],
    ['a table that no pairing had', PAIRED, ({ dealt }) => (dealt[0].tableId = 'other')],
    ['a round that was skipped', PAIRED, ({ shown }) => Object.assign(shown, { round: 3, rounds: 3 })],
    ['a player at two tables', SEATED, seatTwice],
    ['a check-in cut short', CHECK_IN, dropAtOnce],
    ['a match never scored', SCORED, ({ scored }) => scored.pop()],
    ['a match scored twice', SCORED, ({ scored }) => scored.push(scored[0])],
    ['a score for no match', SCORED, ({ scored }) => scored.push({ ...scored[0], id: 'other' })],
    ['points that the places do not give', SCORED, ({ scored }) => scored[0].seats[0].points++],
    ...['points', 'matches', 'wins', 'score', 'rank'].map((field) => [
      `the wrong ${field} in the standings`,
      STANDINGS,
      ({ shown }) => shown.standings[0][field]++,
    ]),
    ['a player missing from the standings', STANDINGS, ({ shown }) => shown.standings.pop()],
    ['a tournament left running', FINISHED, ({ shown }) => (shown.status = 'running')],
    ['a tournament that stopped short', FINISHED, ({ shown }) => shown.rounds++],
  ])('catches %s in a corrupted tournament, by that check alone', (_, check, corrupt) => {
    const copy = copyOfTournament();
    corrupt(copy.tournaments[0]);
    expect(Object.keys(violationsIn(copy))).toEqual([check]);
  });
});
