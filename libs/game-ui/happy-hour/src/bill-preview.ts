import type { CardId, Seat } from '@crumbtrail/engine';
import {
  allOfKind,
  type Bill,
  billAfter,
  billFor,
  boardOf,
  type HappyHourCommand,
  type HappyHourState,
  mealAfter,
} from '@crumbtrail/happy-hour';

/** The meal and its bills if the viewer's current picks were sent, as computed by the rules library. */
export interface BillPreview {
  readonly meal: HappyHourState;
  /** Null for a seat that is not dining, and once the bill is paid. */
  billOf(seat: Seat): Bill | null;
}

export function previewFor(state: HappyHourState, viewer: Seat | null, draft: HappyHourCommand | null): BillPreview {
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

/** The bill of a diner in perfect health who refuses nothing. */
export function billForWholeMeal(state: HappyHourState): Bill {
  const healthy = { ...boardOf(state, 0), heart: 0, liver: 0, stomach: 0, star: 0 };
  return billFor({ ...state, boards: [healthy], salads: [], waters: [] }, 0);
}

/** The remedies that would each prevent this bill's death or loss of organs. */
export function rescuesFrom(bill: Bill, meal: HappyHourState, seat: Seat): CardId[] {
  if (boardOf(meal, seat).pills === 0) return [];
  return allOfKind(meal, 'remedy').filter((remedy) => {
    const cured = billFor(meal, seat, { type: 'settle', water: false, remedies: [remedy] });
    return bill.dies ? !cured.dies : cured.lost.length === 0;
  });
}
