import { isOutage } from '../src';

const withCode = (code) => Object.assign(new Error('Failed'), { code });

it.each(['ECONNREFUSED', 'ECONNRESET', 'ENETUNREACH', 'EHOSTDOWN', '57P01', '57P03', '53300', '08006'])(
  'takes %s for an outage',
  (code) => expect(isOutage(withCode(code))).toBe(true),
);

it.each(['23505', '42601', 'ENOENT', 'ERR_INVALID_ARG_TYPE'])('takes %s for a fault of ours', (code) => {
  expect(isOutage(withCode(code))).toBe(false);
});

it.each(['connect ENOENT /run/postgresql/.s.PGSQL.5432', 'Connection terminated unexpectedly', 'Query read timeout'])(
  'takes "%s" for an outage',
  (message) => expect(isOutage(new Error(message))).toBe(true),
);
