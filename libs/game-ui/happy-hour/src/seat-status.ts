import type { Seat } from '@crumbtrail/engine';
import { boardOf, type HappyHourState } from '@crumbtrail/happy-hour';

export type SeatStatus =
  | 'dead'
  | 'alive'
  | 'desk'
  | 'inviter'
  | 'invited'
  | 'answering'
  | 'dining'
  | 'salad'
  | 'water'
  | 'both'
  | 'choosing'
  | 'chosen';

/** What a seat is doing. Of a secret choice it tells only whether it has been made. */
export function statusOf(state: HappyHourState, seat: Seat): SeatStatus {
  const { question, diners } = state;
  const isAsked = state.waiting.includes(seat);
  if (!boardOf(state, seat).alive) return 'dead';
  if (state.outcome) return 'alive';
  if (question === 'redraw') return isAsked ? 'choosing' : state.stricken.includes(seat) ? 'chosen' : 'desk';
  if (!diners.includes(seat)) return 'desk';
  if (question === 'settle') return isAsked ? 'choosing' : 'chosen';
  if (seat === state.inviter) return 'inviter';
  if (diners.indexOf(seat) >= state.heard) return isAsked ? 'answering' : 'invited';
  const [salad, water] = [state.salads.includes(seat), state.waters.includes(seat)];
  return salad && water ? 'both' : salad ? 'salad' : water ? 'water' : 'dining';
}

/** The living seat that is alone in front, if there is one. */
export function isLeading(state: HappyHourState, seat: Seat): boolean {
  const { alive, points } = boardOf(state, seat);
  return (
    alive && points > 0 && state.boards.every((other, index) => index === seat || !other.alive || other.points < points)
  );
}
