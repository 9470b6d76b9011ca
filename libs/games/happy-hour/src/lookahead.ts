import { fold, isRefusal, type Seat, seededChance } from '@crumbtrail/engine';
import { type Bill, billFor } from './bill';
import type { HappyHourCommand } from './commands';
import { decide } from './decide';
import { evolve } from './evolve';
import type { HappyHourState } from './state';

/** The meal as a serve or an answer would leave it. Any other command, and a refused one, leaves it as it is. */
export function mealAfter(view: HappyHourState, seat: Seat, command: HappyHourCommand): HappyHourState {
  if (command.type !== 'serve' && command.type !== 'answer') return view;
  // Ordering uses no luck and no secret, so the real rules can play it out on a view.
  const events = decide(view, seat, command, seededChance(0));
  return isRefusal(events) ? view : fold({ evolve }, view, events);
}

/** A seat's bill if it sends this command and nothing more is ordered. */
export function billAfter(view: HappyHourState, seat: Seat, command: HappyHourCommand): Bill {
  return billFor(mealAfter(view, seat, command), seat, command.type === 'settle' ? command : undefined);
}
