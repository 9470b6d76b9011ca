import { cleanUp } from '@crumbtrail/testkit/services';
import { violationsIn } from './checks';
import { commitsOf } from './commits';
import { FAULT_KINDS } from './history';
import { runFaults } from './run';

const LIMIT_MS = 300_000;
const SHORT = { seed: 7, matches: 1, thinkingMs: 20, limitMs: LIMIT_MS };

const ACKNOWLEDGED = 'every acknowledged command is in the log once';
const DELIVERED = 'every client got each event once, in order';
const VERIFIES = 'every record verifies';
const ENDED = 'every match ended';
const RATED = 'every result was rated once';
const IN_KAFKA = 'the outbox emptied into Kafka';
const EXPIRED = 'no prompt expired while its node or the database was down';

afterAll(cleanUp);

describe('A node that acknowledges before the commit, on PostgreSQL', () => {
  it(
    'is caught once it is killed',
    async () => {
      const env = { NODE_OPTIONS: `--require ${JSON.stringify(require.resolve('./test/acknowledge-early'))}` };
      const plan = { ...SHORT, nodes: 1, friendlyParties: 2, hasRanked: false, faults: 1, kinds: ['kill'], env };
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
    const plan = { ...SHORT, nodes: 2, friendlyParties: 2, hasRanked: true, faults: 1, kinds: FAULT_KINDS };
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

  /** Each corrupted history starts from one game's ranked matches, which are public and, being sealed, have expiries. */
  function copyToCorrupt() {
    const matches = history.matches.filter(({ ranked, game }) => ranked && game === 'popcorn');
    const profiles = history.profiles.filter(({ name }) => matches[0].accounts.includes(name));
    const copy = JSON.parse(JSON.stringify({ ...history, matches, profiles }));
    const match = copy.matches.find(({ record }) => record.commits.some(({ kind }) => kind === 'expiry'));
    const commits = commitsOf(match.record);
    const expiry = commits.findIndex(({ cause }) => cause.kind === 'expiry');
    const { askedBy } = commits[expiry - 1];
    const down = { from: askedBy.at + 1, to: askedBy.at + 2 };
    return {
      copy,
      match,
      client: match.clientLogs.find(({ acks }) => new Set(acks.map(({ id }) => id)).size > 1),
      rating: copy.profiles[0].ratings.popcorn,
      addFault: (kind, node) => copy.faults.push({ kind, node, ...down, down }),
      asker: askedBy.node,
    };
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

  it('finds nothing in the same history uncorrupted, and blames no expiry on another node’s freeze', () => {
    const { copy, addFault } = copyToCorrupt();
    addFault('freeze', 'another');
    expect(violationsIn(copy)).toEqual({});
  });
});
