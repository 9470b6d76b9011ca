import { finishedMatch } from '../src';
import { DESERTED_AFTER_MS } from '../src/timing';
import { dealMatch, DRAW, elapse, openWindow, PASS, PLAY, useFakeTime, VETO } from './bench';
import { happyHourUntil } from './happy-hour-bench';

useFakeTime();
beforeEach(() => jest.spyOn(Math, 'random').mockReturnValue(0.5));
afterEach(() => jest.restoreAllMocks());

const RANKED = { ranked: true };
const botSeats = ({ commits }) => commits.filter(({ cause }) => cause.by === 'bot').map(({ cause }) => cause.seat);

describe('resigning', () => {
  it.each([0, 1])("by seat %i leaves seat 0's clock as it runs", async (seat) => {
    const { match, causes } = await dealMatch({ moveMs: 1000, botMs: 5000 });
    const { prompt } = match.log;
    await elapse(900);
    expect(await match.request(seat, 'leave')).toBeNull();
    expect(match.log.head.events).toEqual([{ type: 'SeatLeft', seat, why: 'resigned' }]);
    expect(match.log.prompt).toEqual(prompt);
    await elapse(99);
    expect(causes()).not.toContain('expiry');
    await elapse(5);
    expect(causes()).toContain('expiry');
  });

  it('hands the seat to a bot, and takes no more commands from its person', async () => {
    const { match, send, store, faults } = await dealMatch({ botMs: 1000 });
    await match.request(0, 'leave');
    expect(match.log.legal(0)).toEqual([]);
    expect(await send(0, DRAW)).toMatchObject({ outcome: 'illegal', rule: 'left' });
    await elapse(1002);
    expect(botSeats(store)).toEqual([0]);
    expect(faults).toEqual([]);
  });

  it('counts once when it is asked twice, of two nodes at once', async () => {
    const { match, addNode, eventsOf } = await dealMatch();
    const elsewhere = await addNode('second').open('match');
    expect(await Promise.all([match, elsewhere].map((node) => node.request(1, 'leave')))).toEqual([null, null]);
    expect(eventsOf('SeatLeft')).toHaveLength(1);
  });

  it("mid-chain leaves the leaver's veto standing, and its window on time", async () => {
    const { match, send, eventsOf } = await openWindow({ windowMs: 4000, sealed: true }, [], RANKED);
    await send(1, VETO);
    const { prompt } = match.log;
    await elapse(3000);
    await match.request(1, 'leave');
    expect(match.log.prompt).toEqual(prompt);
    await elapse(1249);
    expect(eventsOf('MoveStopped')).toEqual([]);
    await elapse(5);
    expect(eventsOf('MoveStopped')).toMatchObject([{ seat: 0, card: PLAY.card }]);
  });

  it('in an untimed window that waits only on the leaver does not freeze the match', async () => {
    const { match, send, window } = await openWindow();
    await send(1, PASS);
    await match.request(2, 'leave');
    await elapse(5);
    expect(match.log.prompt.id).not.toBe(window.id);
  });

  it("in a secret choice has a bot choose, and keeps the others' prompt and time", async () => {
    const { match, send, waiting, store } = await happyHourUntil((now) => now.waiting.length > 1, { moveMs: 30_000 });
    const [leaver, ...others] = waiting;
    const { prompt } = match.log;
    await elapse(10_000);
    await match.request(leaver, 'leave');
    await elapse(5);
    expect(botSeats(store)).toEqual([leaver]);
    expect(match.log.openPrompt).toMatchObject({ ...prompt, waiting: others });
    expect(match.log.eventsAfter(0, others[0]).at(-1)).toMatchObject({ type: 'ChoiceMade', choice: null });
    for (const seat of others) await send(seat, match.log.legal(seat)[0]);
    expect(match.log.prompt.id).not.toBe(prompt.id);
  });
});

describe('missing turns', () => {
  /** Seat 0 lets `turns` of its prompts run out, while the others answer theirs at once. Ends at a prompt of its own. */
  async function miss({ match, send }, turns) {
    for (let missed = 0; ; missed++) {
      while (!match.log.openPrompt.waiting.includes(0)) {
        const [seat] = match.log.openPrompt.waiting;
        const legal = match.log.legal(seat);
        await send(seat, legal.find(({ type }) => type === 'draw') ?? legal[0]);
      }
      if (missed === turns) return;
      await elapse(match.log.openPrompt.closesAt - Date.now() + 3);
    }
  }
  const CLOCK = { moveMs: 1000, windowMs: 1000, botMs: 400 };

  it('three times in a row gives the seat to a bot, which then plays', async () => {
    const bench = await dealMatch(CLOCK);
    await miss(bench, 2);
    expect(bench.eventsOf('SeatLeft')).toEqual([]);
    await miss(bench, 1);
    expect(bench.eventsOf('SeatLeft')).toEqual([{ type: 'SeatLeft', seat: 0, why: 'absent' }]);
    await elapse(405);
    expect(botSeats(bench.store)).toEqual([0]);
  });

  it('is counted afresh after an answer', async () => {
    const bench = await dealMatch(CLOCK);
    await miss(bench, 2);
    expect(await bench.send(0, bench.match.log.legal(0)[0])).toMatchObject({ outcome: 'accepted' });
    if (bench.match.log.openPrompt.kind === 'window') await elapse(1105);
    await miss(bench, 2);
    expect(bench.eventsOf('SeatLeft')).toEqual([]);
    await miss(bench, 1);
    expect(bench.eventsOf('SeatLeft')).toHaveLength(1);
  });

  it('is counted afresh after taking the seat back', async () => {
    const bench = await dealMatch(CLOCK);
    await miss(bench, 3);
    await bench.match.request(0, 'return');
    await miss(bench, 2);
    expect(bench.match.log.attendance.departures).toEqual([null, null, null]);
  });

  it('does not count windows', async () => {
    const { match, send, causes, eventsOf } = await dealMatch({ windowMs: 1000 });
    for (const seat of [0, 1, 2, 0, 1, 2]) {
      await send(seat, PLAY);
      await elapse(1105);
    }
    expect(causes().filter((cause) => cause === 'expiry')).toHaveLength(6);
    expect(eventsOf('SeatLeft')).toEqual([]);
    expect(match.log.openPrompt.waiting).toEqual([0]);
  });

  it('is remembered by a node that has only the log', async () => {
    const bench = await dealMatch(CLOCK);
    await miss(bench, 2);
    const log = await bench.addNode('second').read('match');
    expect(log.draftExpiry({ node: 'second', at: Date.now() }).events[0]).toMatchObject({ seat: 0, why: 'absent' });
  });
});

describe('taking the seat back', () => {
  it('stops the bot at a friendly table', async () => {
    const { match, send, store } = await dealMatch({ botMs: 1000 });
    await match.request(0, 'leave');
    await elapse(500);
    expect(await match.request(0, 'return')).toBeNull();
    await elapse(5000);
    expect(botSeats(store)).toEqual([]);
    expect(await send(0, DRAW)).toMatchObject({ outcome: 'accepted' });
  });

  it('through another node, and leaving again, sets the bot going again', async () => {
    const { match, addNode, store } = await dealMatch({ botMs: 1000 });
    await match.request(0, 'leave');
    await (await addNode('second').open('match')).request(0, 'return');
    await elapse(2000);
    await match.request(0, 'leave');
    await elapse(1005);
    expect(botSeats(store)).toEqual([0]);
  });

  it('is refused in ranked play', async () => {
    const { match } = await dealMatch({}, [], RANKED);
    await match.request(1, 'leave');
    expect(await match.request(1, 'return')).toMatchObject({ outcome: 'illegal', rule: 'ranked' });
    expect(match.log.attendance.departures[1]).toBe('resigned');
  });
});

describe('the last person left', () => {
  it('wins a ranked match at once, even mid-chain', async () => {
    const { match, store } = await openWindow({ windowMs: 4000, sealed: true }, [], RANKED);
    await match.request(0, 'leave');
    expect(finishedMatch(match.log)).toBeNull();
    await match.request(2, 'leave');
    expect(match.log.head).toMatchObject({ prompt: null, wakeAt: null });
    expect(match.log.head.events.at(-1)).toEqual({ type: 'MatchConceded', winner: 1 });
    expect(finishedMatch(match.log)).toMatchObject({ hadWinner: true, outcome: { winners: [1], places: [2, 1, 2] } });

    const { length } = store.commits;
    expect(await match.request(1, 'leave')).toBeNull();
    await elapse(10_000);
    expect(store.commits).toHaveLength(length);
  });

  it('plays on at a friendly table, which ends with no winner when they go too', async () => {
    const { match } = await dealMatch({}, ['easy']);
    await match.request(1, 'leave');
    expect(match.log.prompt).not.toBeNull();
    await match.request(0, 'leave');
    expect(match.log.head.events.at(-1)).toEqual({ type: 'MatchAbandoned' });
    expect(finishedMatch(match.log)).toMatchObject({ hadWinner: false, outcome: { winners: [] } });
    expect(await match.request(0, 'return')).toEqual({ outcome: 'stale' });
  });
});

describe('a deserted match', () => {
  it('ends through missed turns if it has a clock', async () => {
    const { match, eventsOf } = await dealMatch({ moveMs: 1000, windowMs: 1000, botMs: 400 });
    await elapse(30_000);
    expect(eventsOf('SeatLeft').map(({ why }) => why)).toEqual(['absent', 'absent', 'absent']);
    expect(match.log.head.events.at(-1)).toEqual({ type: 'MatchAbandoned' });
  });

  it.each([
    ['untimed', {}, () => undefined],
    ['paused', { moveMs: 1000 }, (match) => match.request(0, 'pause')],
  ])('ends a day after its last commit if it is %s', async (_, clock, prepare) => {
    const { match, addNode, eventsOf } = await dealMatch(clock);
    await prepare(match);
    jest.setSystemTime(Date.now() + DESERTED_AFTER_MS - 2000);
    for (const node of ['second', 'third']) addNode(node).startSweeping();
    await elapse(1500);
    expect(eventsOf('MatchAbandoned')).toEqual([]);
    await elapse(2000);
    expect(eventsOf('MatchAbandoned')).toHaveLength(1);
  });
});

describe('a dead Happy Hour player', () => {
  it('may go, and is placed above those who resigned', async () => {
    const { match, dead, living } = await happyHourUntil((now) => now.dead.length === 1, {}, RANKED);
    const [winner, ...leavers] = living;
    for (const seat of [...dead, ...leavers]) await match.request(seat, 'leave');
    const { outcome, seats } = finishedMatch(match.log);
    expect(seats[dead[0]].departure).toBe('out');
    expect([winner, dead[0], ...leavers].map((seat) => outcome.places[seat])).toEqual([1, 2, 3, 3, 3, 3]);
  });

  it('never loses to another of the dead who only stayed to watch', async () => {
    const { match, dead, living } = await happyHourUntil((now) => now.dead.length === 2, {}, RANKED);
    for (const seat of [...living, dead[0]]) await match.request(seat, 'leave');
    const { outcome } = finishedMatch(match.log);
    expect(outcome.winners).toEqual([]);
    expect(dead.map((seat) => outcome.places[seat])).toEqual([1, 1]);
  });

  it('wins if everyone else resigns', async () => {
    const { match, dead, living } = await happyHourUntil((now) => now.dead.length === 1, {}, RANKED);
    for (const seat of living) await match.request(seat, 'leave');
    expect(finishedMatch(match.log).outcome.winners).toEqual(dead);
  });
});
