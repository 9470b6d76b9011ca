import { cardOf, type Seat } from '@crumbtrail/engine';
import { fillsOwnBucket } from './cards';
import {
  FLAVOURS_TO_WIN,
  flavoursOf,
  type Move,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornState,
  TURNS_EACH,
} from './state';
import { addToBucket, addTopping } from './zones';

/** Most single moves add at most this much. */
const POINTS_IN_A_GOOD_MOVE = 2;

export function isCloseToWinning(state: PopcornState, seat: Seat): boolean {
  if (state.outcome) return false;
  return (
    pointsOf(state, seat) >= POINTS_TO_WIN - POINTS_IN_A_GOOD_MOVE || flavoursOf(state, seat) >= FLAVOURS_TO_WIN - 1
  );
}

/** Whether the open window is on a move that harms nobody, that nobody has fought over, and that brings no win near. */
export function hasLowStakes(state: PopcornState): boolean {
  const { move } = state;
  if (state.question !== 'window' || !move || state.isContested) return false;
  const { kind } = cardOf(state, move.card);
  // P29: in the last round, a single point can decide the match.
  const isLastRound = state.turnsDone >= (TURNS_EACH - 1) * state.seats;
  return (
    kind !== 'attack' && kind !== 'fusion' && !isLastRound && !isCloseToWinning(withCardLaid(state, move), move.seat)
  );
}

function withCardLaid(state: PopcornState, { seat, card, slot }: Move): PopcornState {
  const next = { ...state };
  const played = cardOf(state, card);
  if (fillsOwnBucket(played)) addToBucket(next, seat, card);
  else if (played.effect === 'top' && slot !== undefined) addTopping(next, seat, slot, card);
  return next;
}
