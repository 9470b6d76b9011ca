import { StoreUnavailable } from '@crumbtrail/match';
import { cleanUp, temporaryFolder } from '@crumbtrail/testkit/services';
import { QueryRunnerAlreadyReleasedError, QueryRunnerProviderAlreadyReleasedError } from 'typeorm';
import { isOutage, PostgresMatchStore } from '../src';
import { DatabasePool } from '../src/pool';

const withCode = (code) => Object.assign(new Error('Failed'), { code });

it.each(['ECONNRESET', 'ENETUNREACH', 'EHOSTDOWN', '57P01', '57P03', '53100', '53300', '58030', '08006', '25006'])(
  'takes %s for an outage',
  (code) => expect(isOutage(withCode(code))).toBe(true),
);

it.each(['23505', '42601', '42703', 'ENOENT', 'ERR_INVALID_ARG_TYPE'])('takes %s for a fault of ours', (code) => {
  expect(isOutage(withCode(code))).toBe(false);
});

it.each([
  [new Error('Connection terminated unexpectedly'), true],
  [new Error('Query read timeout'), true],
  [new QueryRunnerAlreadyReleasedError(), true],
  [new QueryRunnerProviderAlreadyReleasedError(), true],
  [new TypeError("Cannot read properties of undefined (reading 'timeout')"), false],
  [new Error('column "timeout" does not exist'), false],
])('says of %s that it is an outage: %s', (error, expected) => expect(isOutage(error)).toBe(expected));

it('takes any failure to connect for an outage', async () => {
  const pool = new DatabasePool({ host: temporaryFolder() });
  const failures = await Promise.all([pool.connect(), pool.query('select')].map((call) => call.catch(isOutage)));
  expect(failures).toEqual([true, true]);
  await cleanUp();
});

describe('the match store', () => {
  const failingWith = (error) => {
    const database = { lastOutageAt: -Infinity, source: { manager: { query: () => Promise.reject(error) } } };
    return new PostgresMatchStore(database);
  };

  it.each([withCode('42703'), new TypeError('Broken')])('passes on %s whole, and notes no outage', async (error) => {
    const store = failingWith(error);
    await expect(store.timedHeadsAfter(0)).rejects.toBe(error);
    expect(store.lastOutageAt).toBe(-Infinity);
  });

  it('notes an outage', async () => {
    const store = failingWith(withCode('57P01'));
    await expect(store.timedHeadsAfter(0)).rejects.toThrow(StoreUnavailable);
    expect(store.lastOutageAt).toBeGreaterThan(0);
  });
});
