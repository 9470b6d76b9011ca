import type { Seat } from '@crumbtrail/engine';
import { FLAVOURS_TO_WIN, flavoursOf, POINTS_TO_WIN, pointsOf, type PopcornState } from '@crumbtrail/popcorn';

/** Most single moves add at most this much. */
const POINTS_IN_A_GOOD_MOVE = 2;

export function isCloseToWinning(state: PopcornState, seat: Seat): boolean {
  if (state.outcome) return false;
  return (
    pointsOf(state, seat) >= POINTS_TO_WIN - POINTS_IN_A_GOOD_MOVE || flavoursOf(state, seat) >= FLAVOURS_TO_WIN - 1
  );
}
