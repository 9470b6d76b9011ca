import { changedClock, clockFor, friendlyClock, rankedClock } from './clocks';

it.each([
  [{}, { moveMs: 90_000, windowMs: 5000, quickMs: 2500 }],
  [
    { bankMs: 7000, quickMs: 500 },
    { moveMs: 90_000, bankMs: 7000, windowMs: 5000, quickMs: 500 },
  ],
  [
    { quickMs: null, bankMs: 0 },
    { moveMs: 90_000, windowMs: 5000 },
  ],
  [{ windowMs: 8000 }, { moveMs: 90_000, windowMs: 8000 }],
  [{ moveMs: 500 }, { moveMs: 500, windowMs: 6000 }],
  [
    { windowMs: 8000, quickMs: 100 },
    { moveMs: 90_000, windowMs: 8000, quickMs: 100 },
  ],
])('makes a friendly clock of %j', (request, times) => {
  expect(friendlyClock(request)).toStrictEqual({ ...times, botMs: 1300 });
});

it.each([
  [{}, { moveMs: 15_000, bankMs: 60_000, windowMs: 4000, quickMs: 2000 }],
  [{ windowMs: 3000 }, { moveMs: 30_000, windowMs: 3000 }],
  [{ moveMs: 500 }, { moveMs: 500, windowMs: 4000 }],
])('makes a ranked clock of %j', (request, times) => {
  expect(rankedClock(request)).toStrictEqual({ ...times, sealed: true, botMs: 1300 });
});

it('keeps quick windows and the bank through a change that sets no time, and only then', () => {
  const clock = friendlyClock({ bankMs: 7000 });
  expect(changedClock(clock, { sealed: false })).toStrictEqual({ ...clock, sealed: false });
  expect(changedClock(clock, { windowMs: 3000 })).toStrictEqual({ moveMs: 90_000, windowMs: 3000, botMs: 1300 });
});

it.each([
  [{}, 2, true],
  [{}, 1, false],
  [{ windowMs: null }, 2, false],
  [{ sealed: false }, 2, false],
  [{ sealed: true }, 1, true],
])('seals %j for %i people: %s', (request, people, sealed) => {
  expect(clockFor(friendlyClock(request), people).sealed).toBe(sealed);
});
