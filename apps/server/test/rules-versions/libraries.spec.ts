import { solve } from '@crumbtrail/bots/hard';
import { findNewestRules, games } from '@crumbtrail/catalog';
import { loadNewestRules, loadTactics } from '@crumbtrail/catalog/lazy';
import { LocalMatch, loadMatch, Timeline } from '@crumbtrail/client';
import { seededChance } from '@crumbtrail/engine';
import { chainAt, evidenceOn } from '@crumbtrail/evidence';
import { finishedMatch, recordOf } from '@crumbtrail/match';
import { cardSetHash, signRecord } from '@crumbtrail/record';
import { publicMessage } from '../../../../libs/kafka/src/messages';
import { dealMatch, elapse, useFakeTime } from '../../../../libs/match/test/bench';
import { faultIn, KEY, signed } from '../../../../libs/match/test/played';
import { withUi } from '../../../web/src/shared/games/match-with-ui';
import { allRules, stride } from './footrace';

jest.mock('../../../../libs/catalog/src/lists/rules', () => require('./footrace'));
jest.mock('../../../../libs/catalog/src/lists/loaders', () => require('./footrace'));
jest.mock('../../../../libs/catalog/src/lists/tactics', () => require('./footrace'));
jest.mock('@crumbtrail/game-ui', () => ({ gameInfo: require('./footrace').gameInfo }));

const PEOPLE = ['ann', 'bob'].map((userId) => ({ userId, bot: null }));
const NO_OBSERVATIONS = { observations: [], nodeStarts: new Map() };

function deal(rulesVersion, changes = {}) {
  const cards = allRules[rulesVersion - 1].houseCards;
  const luck = { seed: '01'.repeat(32), nonces: [null, null] };
  const header = { game: 'footrace', rulesVersion, cards, cardSet: cardSetHash(cards), luck, seats: PEOPLE };
  return dealMatch({}, [], { ...header, ...changes });
}

useFakeTime();

it('offers only the newest version by name', async () => {
  expect(games).toEqual([allRules[1]]);
  expect(findNewestRules('footrace')).toBe(allRules[1]);
  expect(await loadNewestRules('footrace')).toBe(allRules[1]);
});

describe.each([
  { rulesVersion: 1, strides: [1, 2], foreign: 4, winner: 0, chains: 5, shoes: 'clogs', die: expect.any(Number) },
  { rulesVersion: 2, strides: [3, 4], foreign: 2, winner: 1, chains: 3, shoes: 'boots', die: null },
])('a match of version $rulesVersion', ({ rulesVersion, strides, foreign, winner, chains, shoes, die }) => {
  let bench, log, refusal;

  // Seat 0 tries the other version's stride. Then both take the longest, and a second node takes over halfway.
  beforeEach(async () => {
    bench = await deal(rulesVersion);
    refusal = await bench.send(0, stride(foreign));
    for (const seat of [0, 1]) await bench.send(seat, stride(strides[1]));
    await bench.host.stop();
    const to = await bench.addNode('second').open('match');
    for (const seat of [0, 1, 0]) await bench.send(seat, stride(strides[1]), { to });
    log = await bench.addNode('third').read('match');
  });

  it('is played, resumed and scored under it', () => {
    expect(refusal).toMatchObject({ outcome: 'illegal', reason: `not-in-version-${rulesVersion}` });
    expect(finishedMatch(log)).toMatchObject({
      outcome: { winners: [winner] },
      seats: [{ statistics: { [shoes]: 3 } }, { statistics: { [shoes]: 2 } }],
    });
  });

  it('is redacted under it, for spectators and for the public topic', () => {
    const published = publicMessage({ ...log.header, visibility: 'public', commit: log.head });
    for (const events of [log.eventsAfter(0, null), JSON.parse(published.value).events])
      expect(events.at(-1)).toMatchObject({ type: 'Strode', die });
  });

  it('is verified under it, and fails under the other', async () => {
    const record = signed({ log });
    expect(await faultIn(record)).toBeNull();
    const other = { rulesVersion: 3 - rulesVersion };
    const forged = { ...record, ...other, events: record.events.with(0, { ...record.events[0], ...other }) };
    expect(await faultIn(signRecord(forged, KEY))).toEqual({ kind: 'event', seq: 3 });
  });

  it('is audited under it', () => {
    const evidence = evidenceOn(chainAt(log, 1, bench.store.refused), NO_OBSERVATIONS);
    expect(evidence.chains).toBe(chains);
    expect(evidence.findings[0]).toMatchObject({ kind: 'illegal', reason: `not-in-version-${rulesVersion}` });
  });

  it('is replayed by the client under it, and played on from there', async () => {
    const answers = { 'GET /matches/:id': { ...log.header, players: PEOPLE, seat: null } };
    const match = await loadMatch(async (route) => answers[route] ?? { cards: log.header.cards }, 'match');
    const { events } = recordOf(log, []);
    const timeline = new Timeline(match, events, 'spectator');
    expect(match.rules.status(timeline.positionAt(timeline.last).state).winners).toEqual([winner]);

    const local = new LocalMatch(match, events.slice(0, 3), seededChance(1));
    expect(strides).toContain(solve(local.searchInputOf(1), 1).length);
  });

  it('is drawn and searched by the pages under it', async () => {
    expect((await withUi(log.header)).rules).toBe(allRules[rulesVersion - 1]);
    expect((await loadTactics(log.header)).game).toBe(allRules[rulesVersion - 1]);
  });

  it.each(['easy', 'normal', 'hard'])('is played under it by a bot of level %s', async (level) => {
    const searched = [];
    const choose = async (input) => searched[searched.push(solve(input, 1)) - 1];
    const { store, faults } = await deal(rulesVersion, {
      seats: [{ userId: null, bot: level }, PEOPLE[1]],
      botSearch: { choose },
    });
    await elapse(100);
    const { command } = store.commits[1].cause;
    expect(strides).toContain(command.length);
    expect([searched, faults]).toEqual([level === 'hard' ? [command] : [], []]);
  });
});

it('refuses a match of an unknown version, and says which versions there are', async () => {
  const { store, addNode } = await deal(2);
  store.storedHeader = { ...store.storedHeader, rulesVersion: 3 };
  await expect(addNode('second').open('match')).rejects.toThrow(
    'Match match needs version 3 of the rules of footrace, and this Crumbtrail has only 1, 2.',
  );
  await expect(withUi(store.storedHeader)).rejects.toThrow('older than version 3');
});
