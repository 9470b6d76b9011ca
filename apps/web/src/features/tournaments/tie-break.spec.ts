import { isPlacedByScore } from './tie-break';

it('shows the game’s score only where it has broken a tie', () => {
  const rows = [
    [200, 2, 16],
    [125, 1, 14],
    [125, 1, 12],
    [125, 0, 13],
    [50, 0, 6],
    [50, 0, 6],
  ].map(([points, wins, score]) => ({ points, wins, score }));
  expect(rows.map((row) => isPlacedByScore(row, rows))).toEqual([false, true, true, false, false, false]);
});
