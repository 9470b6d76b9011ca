import { popcorn } from '@crumbtrail/popcorn';
import { simulateEvening } from './evening';
import { timeMatch } from './pace';
import { rankCorrelation, seasonCorrelation } from './season';

it("works out Spearman's correlation, with ties", () => {
  expect(rankCorrelation([1, 2, 3], [10, 400, 900])).toBe(1);
  expect(rankCorrelation([1, 2, 3], [3, 2, 1])).toBe(-1);
  expect(rankCorrelation([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(0.8208, 4);
});

describe.each(['full', 'winner'])('a simulated season with %s places', (places) => {
  const season = { seed: 1, players: 200, rounds: 50, luck: 1, places };

  it('finds the order of known strengths', () => {
    expect(seasonCorrelation(season)).toBeGreaterThan(0.9);
  });

  it('finds none where luck is all', () => {
    expect(Math.abs(seasonCorrelation({ ...season, luck: 1000 }))).toBeLessThan(0.2);
  });
});

it('finds nobody a match on an evening alone, and most people one in company', () => {
  expect(simulateEvening(1, 1)).toMatchObject({ waitsMs: [], unmatched: 1 });
  const evening = simulateEvening(1, 10);
  expect(evening.unmatched).toBeLessThan(3);
  expect(simulateEvening(1, 10)).toEqual(evening);
});

it('spends a match wholly in empty windows if nobody needs to think, and some of them are quick', () => {
  const { lengthMs, emptyWindowsMs, windows, quickWindows } = timeMatch(popcorn, 1, { move: [0, 0], window: [0, 0] });
  expect(emptyWindowsMs).toBe(lengthMs);
  expect(quickWindows).toBeGreaterThan(0);
  expect(quickWindows).toBeLessThan(windows);
});

it('saves thinking, and no window, by an overlap', () => {
  const [apart, overlapping] = [false, true].map((overlaps) =>
    timeMatch(popcorn, 1, { move: [4000, 4000], window: [0, 0] }, overlaps),
  );
  expect(overlapping.lengthMs).toBeLessThan(apart.lengthMs);
  expect(overlapping.emptyWindowsMs).toBe(apart.emptyWindowsMs);
});
