import { range } from '@crumbtrail/engine';
import { Limits } from '../../platform/limits';
import { LiveMatchLimit } from './live-match-limit';

it('gives an address 500 live matches, and another for each that has ended', async () => {
  const store = { liveAmong: async (ids) => ids.filter((id) => id !== 'match 7') };
  const limit = new LiveMatchLimit(store, new Limits(true));
  for (const count of range(500)) limit.hold('flat', `match ${count}`);
  expect(() => limit.hold('flat', 'one more')).toThrow('at most 500 live matches');
  limit.hold('elsewhere', 'another’s');

  await limit.releaseEnded();
  limit.hold('flat', 'one more');
  expect(() => limit.hold('flat', 'two more')).toThrow('at most 500 live matches');
});
