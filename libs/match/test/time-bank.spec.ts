import { MatchHost } from '../src';
import { dealMatch, DRAW, elapse, PLAY, useFakeTime } from './bench';
import { happyHourUntil } from './happy-hour-bench';

useFakeTime();

const CLOCK = { moveMs: 15_000, bankMs: 60_000, windowMs: 4000, sealed: true };
const FULL = [60_000, 60_000, 60_000];

const banksIn = ({ store }) => store.commits.at(-1).prompt.bank.leftMs;
const timeLeftIn = ({ store }) => store.commits.at(-1).prompt.deadline - Date.now();

async function drawAfter(bench, ms, seat, options) {
  await elapse(ms);
  expect((await bench.send(seat, DRAW, options)).outcome).toBe('accepted');
}

it('is part of a move’s deadline, and is left alone by a move made in time', async () => {
  const bench = await dealMatch(CLOCK);
  expect(bench.match.log.prompt).toMatchObject({
    deadline: Date.now() + 75_000,
    bank: { leftMs: FULL, from: Date.now() + 15_000 },
  });
  await drawAfter(bench, 15_000, 0);
  expect(banksIn(bench)).toEqual(FULL);
});

it('pays for the time past a move’s own, for the rest of the match', async () => {
  const bench = await dealMatch(CLOCK);
  await drawAfter(bench, 27_000, 0);
  expect([banksIn(bench), timeLeftIn(bench)]).toEqual([[48_000, 60_000, 60_000], 75_000]);
  await drawAfter(bench, 0, 1);
  await drawAfter(bench, 0, 2);
  expect(timeLeftIn(bench)).toBe(63_000);
});

it('is empty once a move has run out, and later moves have only their own time', async () => {
  const bench = await dealMatch(CLOCK);
  await elapse(75_000);
  expect(bench.causes()).toEqual(['start']);
  await elapse(2);
  expect(bench.causes()).toEqual(['start', 'expiry']);
  await drawAfter(bench, 0, 1);
  await drawAfter(bench, 0, 2);
  expect([banksIn(bench), timeLeftIn(bench)]).toEqual([[0, 60_000, 60_000], 15_000]);
});

it('neither lengthens a window nor pays for one', async () => {
  const bench = await dealMatch(CLOCK);
  await bench.send(0, PLAY);
  expect(bench.match.log.prompt).toMatchObject({ deadline: Date.now() + 4000, bank: { from: null } });
  await elapse(5000);
  expect([bench.causes().at(-1), banksIn(bench)]).toEqual(['expiry', FULL]);
});

it('stands still in a pause, and gains nothing by one', async () => {
  const bench = await dealMatch(CLOCK);
  await elapse(20_000);
  await bench.match.request(1, 'pause');
  await elapse(100_000);
  await bench.match.request(1, 'resume');
  expect([banksIn(bench), timeLeftIn(bench)]).toEqual([[55_000, 60_000, 60_000], 70_000]);
});

it('is drawn on by any node', async () => {
  const bench = await dealMatch(CLOCK);
  const to = await bench.addNode('second').open('match');
  await drawAfter(bench, 20_000, 0, { to });
  expect(banksIn(bench)).toEqual([55_000, 60_000, 60_000]);
});

describe('never pays for', () => {
  it('a store that was down', async () => {
    const bench = await dealMatch(CLOCK);
    await elapse(10_000);
    bench.store.isDown = true;
    await expect(bench.send(0, DRAW)).rejects.toThrow('down');
    bench.store.isDown = false;
    await drawAfter(bench, 30_000, 0);
    expect(banksIn(bench)).toEqual(FULL);
  });

  it('a restart that ends before the deadline', async () => {
    const bench = await dealMatch(CLOCK);
    await bench.match.stop();
    await elapse(40_000);
    await drawAfter(bench, 0, 0, { to: await bench.addNode('second').open('match') });
    expect(banksIn(bench)).toEqual(FULL);
  });

  it('a restart that ends after it', async () => {
    const bench = await dealMatch(CLOCK);
    await bench.match.stop();
    await elapse(100_000);
    bench.addNode('second').startSweeping();
    await elapse(0);
    expect([bench.causes(), banksIn(bench), timeLeftIn(bench)]).toEqual([['start', 'renewal'], FULL, 75_000]);
  });

  it('the search for another node', async () => {
    const bench = await dealMatch(CLOCK);
    const lostAt = performance.now() + 16_000;
    const host = new MatchHost({ store: bench.store, node: 'second', attemptCap: null, lastNodeLossAt: () => lostAt });
    await drawAfter(bench, 20_000, 0, { to: await host.open('match') });
    expect(banksIn(bench)).toEqual(FULL);
  });
});

describe('where several seats choose at once', () => {
  /** All but two have answered, and the first of those has spent its bank in an earlier prompt. */
  async function richAndPoor() {
    const bench = await happyHourUntil(({ waiting }) => waiting.length > 1, CLOCK);
    const { log } = bench.match;
    const answer = (seat) => bench.send(seat, log.legal(seat)[0]);
    const [poor] = bench.waiting;
    for (const seat of bench.waiting.slice(1)) await answer(seat);
    await elapse(75_000);
    await answer(poor);
    while (log.openPrompt.waiting.length < 2 || !log.openPrompt.waiting.includes(poor))
      await answer(log.openPrompt.waiting[0]);
    const [rich, ...others] = log.openPrompt.waiting.filter((seat) => seat !== poor);
    for (const seat of others) await answer(seat);
    return { ...bench, rich, poor, answer };
  }

  it('a seat keeps all its time, whatever another has left', async () => {
    const bench = await richAndPoor();
    await elapse(74_000);
    expect((await bench.answer(bench.rich)).outcome).toBe('accepted');
    expect([banksIn(bench)[bench.rich], banksIn(bench)[bench.poor]]).toEqual([1000, 0]);
  });

  it('the node that holds the clock brings the deadline forward when it hears of an answer on another', async () => {
    const bench = await richAndPoor();
    const to = await bench.addNode('second').open('match');
    bench.host.startSweeping();
    await elapse(20_000);
    await bench.send(bench.rich, to.log.legal(bench.rich)[0], { to });
    await elapse(1002);
    expect(bench.store.commits.at(-1)).toMatchObject({ node: 'first', cause: { kind: 'expiry' } });
  });

  it.each([
    [2000, 13_000],
    [20_000, 1000],
  ])('nobody thinks on the bank of a seat that answered after %i ms', async (thinkingMs, leftMs) => {
    const bench = await richAndPoor();
    await elapse(thinkingMs);
    await bench.answer(bench.rich);
    expect(timeLeftIn(bench)).toBe(leftMs);
    await elapse(leftMs);
    expect(bench.causes().at(-1)).toBe('command');
    await elapse(2);
    expect(bench.causes().at(-1)).toBe('expiry');
    expect(banksIn(bench)[bench.rich]).toBe(60_000 - Math.max(0, thinkingMs - 15_000));
  });
});
