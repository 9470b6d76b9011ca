import { setImmediate as nextTurn } from 'node:timers/promises';
import { range } from '@crumbtrail/engine';
import { RateLimit } from '../rate-limit';
import { FairQueue } from './fair-queue';

let now;
beforeEach(() => {
  now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

const from = (address, lane = '') => ({ address, lane });

/** Tasks that stay under way until the test ends them. */
function queueOf(options) {
  const queue = new FairQueue({ sliceMs: 1, ...options });
  const [started, ends] = [[], new Map()];
  const add = (sender, name) =>
    queue.add(sender, () => new Promise((end) => started.push(name) && ends.set(name, end)));
  return { queue, started, add, end: (name) => ends.get(name)() };
}

it('takes addresses in turns, and the lanes of one address in turns', async () => {
  const { add, started } = queueOf({});
  for (const count of range(4)) add(from('flat', 'flood'), `flood ${count}`);
  add(from('flat', 'flatmate'), 'flatmate');
  add(from('elsewhere'), 'stranger');
  await nextTurn();
  expect(started).toEqual(['flood 0', 'stranger', 'flatmate', 'flood 1', 'flood 2', 'flood 3']);
});

it('keeps to the places of a lane, of an address and of the whole', async () => {
  const { add, end, started } = queueOf({ perLane: 2, perAddress: 3, inAll: 4 });
  for (const name of ['a1', 'a2', 'a3']) add(from('flat', 'a'), name);
  await nextTurn();
  expect(started).toEqual(['a1', 'a2']);
  for (const name of ['b1', 'b2']) add(from('flat', 'b'), name);
  await nextTurn();
  for (const name of ['c1', 'c2']) add(from('elsewhere'), name);
  await nextTurn();
  expect(started).toEqual(['a1', 'a2', 'b1', 'c1']);

  for (const name of ['a1', 'a2', 'b1', 'c1']) end(name);
  await nextTurn();
  expect(started.slice(4).sort()).toEqual(['a3', 'b2', 'c2']);
});

it('lets the event loop turn once a slice is spent, counting what a task does after an await', async () => {
  const { queue } = queueOf({});
  const order = [];
  setImmediate(() => order.push('the loop'));
  const heavy = async () => {
    await Promise.resolve();
    now += 0.6;
    order.push('task');
  };
  await Promise.all(range(3).map(() => queue.run(from('one'), heavy)));
  expect(order).toEqual(['task', 'task', 'the loop', 'task']);
});

it('frees the place of a task that hangs or throws', async () => {
  const { queue, add } = queueOf({ perLane: 1, longestTurnMs: 1 });
  add(from('one'), 'hangs');
  const broken = queue.run(from('one'), () => JSON.parse('{'));
  await expect(broken).rejects.toThrow('JSON');
  expect(await queue.run(from('one'), () => 'next')).toBe('next');
});

it('rests a lane that has overspent its budget, and no other', async () => {
  const { queue } = queueOf({ perLane: 1, perAddress: 1 });
  const rests = jest.spyOn(global, 'setTimeout').mockReturnValue({ unref: () => undefined });
  const reader = { ...from('flat', 'reader'), budget: new RateLimit('reading', 100, 4) };
  const done = [];
  for (const ms of [90, 90, 1]) queue.add(reader, async () => done.push((now += ms)));
  await queue.run(from('flat', 'flatmate'), () => undefined);
  for (let turn = 0; turn < 5; turn++) await nextTurn();
  expect(done).toEqual([90, 180]);
  await queue.run(from('flat', 'flatmate'), () => undefined);

  // 180 ms spent cost 720 ms, of which 400 were in hand and 90 have passed.
  const [[wake, restMs]] = rests.mock.calls;
  expect(restMs).toBe(230);
  wake();
  await nextTurn();
  expect(done).toHaveLength(3);
});
