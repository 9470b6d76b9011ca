import { range, type Seat, seatsFrom } from '@crumbtrail/engine';
import { FLAVOURS_TO_WIN, flavoursOf, type Outcome, POINTS_TO_WIN, pointsOf, type PopcornState } from './state';

/** P27 and P28: the first seat to qualify, from the turn's seat leftwards. */
export function outrightWin(state: PopcornState): Outcome | null {
  for (const seat of seatsFrom(state.turn, state.seats)) {
    if (pointsOf(state, seat) >= POINTS_TO_WIN) return outcome(state, 'points', [seat]);
    if (flavoursOf(state, seat) >= FLAVOURS_TO_WIN) return outcome(state, 'flavours', [seat]);
  }
  return null;
}

/** P29: the most points share the win. */
export function winAtCredits(state: PopcornState): Outcome {
  const seats = range(state.seats);
  const most = Math.max(...seats.map((seat) => pointsOf(state, seat)));
  return outcome(
    state,
    'credits',
    seats.filter((seat) => pointsOf(state, seat) === most),
  );
}

/** P30. */
function outcome(state: PopcornState, by: Outcome['by'], winners: Seat[]): Outcome {
  return { by, winners, places: range(state.seats).map((seat) => (winners.includes(seat) ? 1 : 1 + winners.length)) };
}
