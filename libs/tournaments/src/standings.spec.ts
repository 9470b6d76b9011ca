import { sum } from '@crumbtrail/engine';
import { scoresIn } from './scoring';
import { NO_TOTALS, ranked, seasonTotals } from './standings';

const pointsFor = (places, departures = places.map(() => null)) =>
  scoresIn({ kind: 'result', places, winners: [] }, departures, () => 0).map(({ points }) => points);
const totals = (points, wins = 0, score = 0) => ({ points, wins, score, matches: 1 });

describe('a match', () => {
  it.each([
    [
      [1, 2],
      [100, 0],
    ],
    [
      [2, 1, 3],
      [50, 100, 0],
    ],
    [
      [1, 2, 2, 4],
      [100, 50, 50, 0],
    ],
    [
      [1, 1, 3, 4, 5],
      [87.5, 87.5, 50, 25, 0],
    ],
    [
      [1, 1, 1],
      [50, 50, 50],
    ],
  ])('with places %j gives %j', (places, points) => expect(pointsFor(places)).toEqual(points));

  it('is worth 50 on average at every size', () => {
    for (const places of [
      [1, 2],
      [1, 2, 3, 4],
      [1, 2, 2, 4, 4, 4],
    ])
      expect(sum(pointsFor(places)) / places.length).toBeCloseTo(50);
  });

  it('gives a leaver nothing, but not someone who left after being eliminated', () => {
    const result = { kind: 'result', places: [1, 2, 3, 3], winners: [0] };
    expect(scoresIn(result, [null, 'out', 'absent', 'resigned'], (seat) => 10 + seat)).toEqual([
      { points: 100, won: true, score: 10 },
      { points: 200 / 3, won: false, score: 11 },
      { points: 0, won: false, score: 0 },
      { points: 0, won: false, score: 0 },
    ]);
  });
});

describe('standings', () => {
  it('go by points, then wins, then the game’s score, and the level share a rank', () => {
    const rows = [totals(100, 1, 5), totals(100, 0, 9), totals(100, 1, 6), totals(150), totals(100, 1, 5), NO_TOTALS];
    const order = ranked(rows.map((row, id) => ({ ...row, id }))).map(({ id, rank }) => [id, rank]);
    expect(order).toEqual([
      [3, 1],
      [2, 2],
      [0, 3],
      [4, 3],
      [1, 5],
      [5, 6],
    ]);
  });

  it('let no rounding break a tie', () => {
    const sixths = sum(Array(6).fill(100 / 6));
    expect(sixths).not.toBe(100);
    expect(ranked([totals(sixths), totals(100)]).map(({ rank, points }) => [rank, points])).toEqual([
      [1, 100],
      [1, 100],
    ]);
  });

  it('count only the best nights of a season', () => {
    expect(seasonTotals([totals(100, 0, 9), null, totals(200, 2, 7), totals(100, 1, 1)], 2)).toEqual({
      ...{ points: 300, matches: 2, wins: 3, score: 8 },
      nights: [
        { points: 100, isCounted: false },
        null,
        { points: 200, isCounted: true },
        { points: 100, isCounted: true },
      ],
    });
  });
});
