import { type CardId, cardOf, countOf } from '@crumbtrail/engine';
import { courseOf, type HappyHourCard } from './cards';
import type { HappyHourState } from './state';

/** H10. */
export function voidsSalads(dish: HappyHourCard): boolean {
  return dish.effect === 'irresistible';
}

/** H6: whether two dishes want the same place. */
export function clash(one: HappyHourCard, other: HappyHourCard): boolean {
  return one.kind === 'side' ? one.id === other.id : courseOf(one) === courseOf(other);
}

/** H6 and H13: whether a dish may join those already laid. */
export function fitsMeal(state: HappyHourState, dish: HappyHourCard): boolean {
  return isSecondPortion(state, dish.id) || !state.table.some((laid) => clash(dish, cardOf(state, laid)));
}

/** H13. */
function isSecondPortion(state: HappyHourState, id: CardId): boolean {
  return cardOf(state, id).kind === 'portion' && countOf(state.table, id) === 1;
}

/** H12 and H13: the one of these dishes, not yet laid, that would bring in everyone. */
export function dishForEveryone(state: HappyHourState, dishes: readonly CardId[]): CardId | undefined {
  return dishes.find((id) => cardOf(state, id).effect === 'banquet' || isSecondPortion(state, id));
}
