import { sum } from '@crumbtrail/engine';

/** One player's matches, summed. */
export interface Totals {
  readonly points: number;
  readonly matches: number;
  readonly wins: number;
  readonly score: number;
}

export interface SeasonTotals extends Totals {
  readonly nights: readonly ({ readonly points: number; readonly isCounted: boolean } | null)[];
}

export type Ranked<Row> = Row & { readonly rank: number };

export const NO_TOTALS: Totals = { points: 0, matches: 0, wins: 0, score: 0 };

/** Best first: by points, then wins, then the game's score. Those who are level share a rank, and keep their order. */
export function ranked<Row extends Totals>(rows: readonly Row[]): Ranked<Row>[] {
  const sorted = rows.map((row) => ({ ...row, points: rounded(row.points) })).sort(byStanding);
  let rank = 0;
  return sorted.map((row, index) => {
    const above = sorted[index - 1];
    if (!above || byStanding(above, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}

/** Sums a player's best `counted` nights. A night that they missed is null. */
export function seasonTotals(nights: readonly (Totals | null)[], counted: number): SeasonTotals {
  const best = nights
    .filter((night) => night !== null)
    .sort(byStanding)
    .slice(0, counted);
  const total = (field: keyof Totals): number => sum(best.map((night) => night[field]));
  return {
    ...{ points: total('points'), matches: total('matches'), wins: total('wins'), score: total('score') },
    nights: nights.map((night) => night && { points: rounded(night.points), isCounted: best.includes(night) }),
  };
}

function byStanding(one: Totals, other: Totals): number {
  return rounded(other.points) - rounded(one.points) || other.wins - one.wins || other.score - one.score;
}

/** Thirds do not add up exactly, and three of them must tie with a whole. */
function rounded(points: number): number {
  return Math.round(points * 1e9) / 1e9;
}
