import { mergeFrame } from './merge-frame';

const tournament = (now, round, ids, numbers) => ({
  ...{ now, round, standingCount: 4, tableCount: 3 },
  standings: [...ids].map((id, index) => ({ id, rank: index + 1 })),
  tables: numbers.map((number) => ({ number, now })),
});
const whole = tournament(10, 1, 'abcd', [1, 2, 3]);

it('lists everybody once, and nobody above the frame’s leaders', () => {
  const { standings } = mergeFrame(tournament(11, 1, 'db', [1]), whole);
  expect(standings.map(({ id, rank }) => id + rank)).toEqual(['d1', 'b2', 'a2', 'c3']);
});

it('adds the tables that the frame leaves out, but not those of an earlier round', () => {
  expect(mergeFrame(tournament(11, 1, 'a', [1]), whole).tables.map(({ now }) => now)).toEqual([11, 10, 10]);
  expect(mergeFrame(tournament(11, 2, 'a', [1]), whole).tables).toHaveLength(1);
});

it('ignores a frame that is older than the last load', () => {
  expect(mergeFrame(tournament(9, 1, 'd', [1]), whole)).toBe(whole);
});
