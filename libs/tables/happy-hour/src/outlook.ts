import type { CardId, Seat } from '@crumbtrail/engine';
import {
  allOfKind,
  type Bill,
  billAfter,
  billFor,
  type HappyHourCommand,
  type HappyHourState,
  boardOf,
  mealAfter,
} from '@crumbtrail/happy-hour';

/** The meal and its bills as the viewer's choice so far would leave them. Every number is the rules library's. */
export interface Outlook {
  readonly meal: HappyHourState;
  /** Null for a seat that is not dining, and once the bill is paid. */
  billOf(seat: Seat): Bill | null;
}

export function outlookFor(state: HappyHourState, viewer: Seat | null, draft: HappyHourCommand | null): Outlook {
  const command = viewer === null ? null : (draft ?? state.choices[viewer]);
  const meal = viewer !== null && command ? mealAfter(state, viewer, command) : state;
  const isOpen = !state.outcome && state.question !== 'redraw';
  return {
    meal,
    billOf(seat) {
      if (!isOpen || !meal.diners.includes(seat)) return null;
      // Another seat's secret choice is known only where all hands are open.
      const choice = seat === viewer ? command : state.choices[seat];
      return choice ? billAfter(state, seat, choice) : billFor(meal, seat);
    },
  };
}

/** The remedies that would each, alone, lift the threat in this bill. */
export function rescuesFrom(bill: Bill, meal: HappyHourState, seat: Seat): CardId[] {
  if (boardOf(meal, seat).pills === 0) return [];
  return allOfKind(meal, 'remedy').filter((remedy) => {
    const cured = billFor(meal, seat, { type: 'settle', water: false, remedies: [remedy] });
    return bill.dies ? !cured.dies : cured.lost.length === 0;
  });
}
