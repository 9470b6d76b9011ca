import { Limits } from './limits';
import { CountLimit, RateLimit } from './rate-limit';
import { Refused } from './refused';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const rates = (limits) => Object.entries(limits).filter(([, limit]) => limit instanceof RateLimit);

function refusalOf(limit) {
  try {
    for (let count = 0; count < 40_000; count++) limit.take('key');
  } catch (refusal) {
    return refusal;
  }
  return null;
}

it.each(rates(new Limits(true)))('%s has room again when it says so, and no sooner', (_, limit) => {
  const { details, retryAfterSeconds } = refusalOf(limit);
  jest.advanceTimersByTime(details.retryAfterMs - 1);
  expect(limit.tryToTake('key')).toBe(false);
  jest.advanceTimersByTime(1);
  expect(limit.tryToTake('key')).toBe(true);
  expect(retryAfterSeconds).toBe(Math.ceil(details.retryAfterMs / 1000));
});

it('takes no notice of the wall clock', () => {
  const limit = new RateLimit('tries', 2, 1000);
  limit.take('key');
  jest.setSystemTime(Date.now() - 3_600_000);
  expect(limit.tryToTake('key')).toBe(true);
  jest.setSystemTime(Date.now() + 7_200_000);
  expect(limit.tryToTake('key')).toBe(false);
});

it.each([
  ['is done', () => Promise.resolve(), false],
  ['is refused', () => Promise.reject(new Refused('name-taken', '')), false],
  ['meets an outage', () => Promise.reject(new Error('Query read timeout')), true],
])('charges for work that %s only if that was the caller’s doing', async (_, work, hasRoom) => {
  const limit = new RateLimit('tries', 1, 1000);
  await limit.charge('key', work).catch(() => undefined);
  expect(limit.tryToTake('key')).toBe(hasRoom);
});

it('lifts every rate and count when it is off', () => {
  const limits = new Limits(false);
  for (const [, limit] of rates(limits)) expect(refusalOf(limit)).toBeNull();
  for (const limit of Object.values(limits)) {
    if (typeof limit === 'number') expect(limit).toBe(Infinity);
    if (limit instanceof CountLimit) expect(() => Array.from({ length: 2000 }, () => limit.hold('key'))).not.toThrow();
  }
});
