import { range, seededChance } from '@crumbtrail/engine';
import { formGroups } from './matchmaking';

const NOW = 1_000_000;
const waiter = (rating, seconds = 0) => ({ rating, joinedAt: NOW - seconds * 1000 });
const waiters = (ratings, seconds = 0) => ratings.map((rating) => waiter(rating, seconds));
const tables = (queue, min = 2) =>
  formGroups(queue, { min, max: 6 }, NOW).map((group) => group.map(({ rating }) => rating));

it('seats four close ratings at once, and never five', () => {
  expect(tables(waiters([1600, 1400, 1500, 1450]))).toEqual([[1400, 1450, 1500, 1600]]);
  expect(tables(waiters([1500, 1501, 1502, 1503, 1510]))).toEqual([[1500, 1501, 1502, 1503]]);
});

it('keeps strong and weak apart', () => {
  expect(tables(waiters([1000, 2000, 1010, 2010, 1020, 2020, 1030, 2030]))).toEqual([
    [1000, 1010, 1020, 1030],
    [2000, 2010, 2020, 2030],
  ]);
});

it('widens with the longest wait', () => {
  const afterWaiting = (seconds) => tables([waiter(1150, seconds), ...waiters([1500, 1500, 1500])]);
  expect([0, 9.9, 10].map((seconds) => afterWaiting(seconds).length)).toEqual([0, 0, 1]);
});

it("settles after 20 s for as many as there are, down to the game's minimum", () => {
  expect(tables(waiters([1500, 1510], 19.9))).toEqual([]);
  expect(tables(waiters([1500, 1510], 20))).toEqual([[1500, 1510]]);
  expect(tables(waiters([1500, 1510, 1520], 20))).toEqual([[1500, 1510, 1520]]);
  expect(tables(waiters([1500, 1510], 3600), 3)).toEqual([]);
  expect(tables(waiters([1500], 3600))).toEqual([]);
});

it('seats the furthest ratings in the end', () => {
  expect([20, 120].map((seconds) => tables(waiters([500, 2500], seconds)).length)).toEqual([0, 1]);
});

it('does not settle while people are still arriving', () => {
  expect([3.9, 4].map((seconds) => tables([waiter(1500, 60), waiter(1510, seconds)]).length)).toEqual([0, 1]);
});

it('serves the longest waiter first, though the others are closer without them', () => {
  expect(tables([...waiters([1500, 1501, 1502, 1503]), waiter(1600, 1)])).toEqual([[1501, 1502, 1503, 1600]]);
});

it('leaves out the newest of equal ratings', () => {
  for (const count of [5, 6, 7]) {
    const queue = range(count).map((index) => waiter(1500, index));
    expect(formGroups(queue, { min: 2, max: 6 }, NOW)).toEqual([queue.toReversed().slice(0, 4)]);
  }
});

it('does not let someone who fits nowhere hold up the rest', () => {
  expect(tables([waiter(3000, 30), ...waiters([1500, 1500, 1500, 1500])])).toEqual([[1500, 1500, 1500, 1500]]);
});

it('seats nobody twice, and only at tables that the game allows', () => {
  for (const seed of range(200)) {
    const chance = seededChance(seed);
    const queue = range(30).map(() => waiter(1000 + 50 * chance.pick(range(20)), chance.pick(range(40))));
    const groups = formGroups(queue, { min: 3, max: 6 }, NOW);
    expect(groups.length).toBeGreaterThan(0);
    expect(new Set(groups.flat()).size).toBe(groups.flat().length);
    expect(groups.filter(({ length }) => length < 3 || length > 4)).toEqual([]);
  }
});
