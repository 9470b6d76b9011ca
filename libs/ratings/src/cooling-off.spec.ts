import { coolingOffUntil, declinerWaitsUntil, LEAVING_REMEMBERED_MS } from './cooling-off';

const NOW = 1_000_000_000;
const MINUTE = 60_000;

it.each([0, 1])('asks no wait after %i leavings', (count) => {
  expect(coolingOffUntil(Array(count).fill(NOW), NOW)).toBeNull();
});

it.each([
  [2, 5],
  [3, 15],
  [4, 60],
  [9, 60],
])('after %i leavings asks %i minutes from the latest', (count, minutes) => {
  const leavings = Array.from({ length: count }, (_, index) => NOW - index * MINUTE);
  const until = NOW + minutes * MINUTE;
  expect([NOW, until - 1, until].map((now) => coolingOffUntil(leavings, now))).toEqual([until, until, null]);
});

it('forgets a leaving after a day', () => {
  expect(coolingOffUntil([NOW - LEAVING_REMEMBERED_MS + 1, NOW], NOW)).toBe(NOW + 5 * MINUTE);
  expect(coolingOffUntil([NOW - LEAVING_REMEMBERED_MS, NOW], NOW)).toBeNull();
});

it('makes a decliner wait from the first time, and longer each time up to an hour', () => {
  const waitAfter = (count) => (declinerWaitsUntil(Array(count).fill(NOW), NOW) ?? NOW) - NOW;
  expect([0, 1, 2, 3, 4, 5, 6].map((count) => waitAfter(count) / MINUTE)).toEqual([0, 0.5, 2, 5, 15, 60, 60]);
});
