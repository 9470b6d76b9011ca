import { Limits } from '../../platform/limits';
import { callChanges } from './call-changes';

const MINUTE = 60_000;
const NOW = 100 * MINUTE;
const QUEUE = { game: 'popcorn', tableId: null, userId: null };

const table = (number) => ({ game: 'popcorn', tableId: `table ${number}`, userId: `host ${number}` });
const call = (gathering, openedAgo, closedAgo, matchId = null) => ({
  ...{ id: 'call', ...gathering, matchId },
  ...{ openedAt: NOW - openedAgo * MINUTE, closedAt: NOW - closedAgo * MINUTE },
});
const changes = (calls, gatherings) => callChanges(calls, gatherings, new Limits(true).newCalls, NOW);

it.each([
  ['opened lately', call(QUEUE, 9, 8), true],
  ['has just closed', call(QUEUE, 50, 1), true],
  ['is old', call(QUEUE, 11, 3), false],
  ['led to a match', call(QUEUE, 2, 1, 'match'), false],
  ['was for another game', call({ ...QUEUE, game: 'happy-hour' }, 2, 1), false],
])('decides whether to use a call again that %s', (_, last, isReused) => {
  expect(changes([last], [QUEUE])).toMatchObject(
    isReused ? { open: [], reopen: ['call'] } : { open: [QUEUE], reopen: [] },
  );
});

it('caps the calls to tables, which takes nothing from the queue', () => {
  const earlier = [call(table('old'), 11, 11), call(table('recent'), 9, 9)];
  const tables = Array.from({ length: 30 }, (_, number) => table(number));
  expect(changes(earlier, [...tables, QUEUE]).open).toEqual([...tables.slice(0, 9), QUEUE]);
});

it('caps the calls to a busy queue', () => {
  const earlier = Array(5).fill(call(QUEUE, 5, 1, 'match'));
  expect([changes(earlier, [QUEUE]).open, changes(earlier.slice(1), [QUEUE]).open]).toEqual([[], [QUEUE]]);
});
