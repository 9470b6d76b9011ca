import { type CardId, cardOf } from '@crumbtrail/engine';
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

/** H13. */
export function isSecondPortion(state: HappyHourState, id: CardId): boolean {
  return cardOf(state, id).kind === 'portion' && state.table.filter((laid) => laid === id).length === 1;
}

/** H12 and H13: the one of these dishes, not yet laid, that would bring in everyone. */
export function dishForEveryone(state: HappyHourState, dishes: readonly CardId[]): CardId | undefined {
  return dishes.find((id) => cardOf(state, id).effect === 'banquet' || isSecondPortion(state, id));
}
