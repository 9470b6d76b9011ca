import type { Totals } from '@crumbtrail/tournaments';

/** Whether the game's own score is all that parts this row from another, so that the standings must show it. */
export function isPlacedByScore({ points, wins, score }: Totals, rows: readonly Totals[]): boolean {
  return rows.some((other) => other.points === points && other.wins === wins && other.score !== score);
}
