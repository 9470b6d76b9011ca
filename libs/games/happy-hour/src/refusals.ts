import { type CardId, cardOf, countOf, handOf, known, type Refusal, type Seat } from '@crumbtrail/engine';
import { type Course, courseOf, type HappyHourCard, isDish, saladRefuses } from './cards';
import type { Answer, HappyHourCommand, Settle } from './commands';
import { clash, dishForEveryone, fitsMeal, voidsSalads } from './dishes';
import { boardOf, type HappyHourState, heldOfKind, seatsAtDesks } from './state';

export type Reason =
  | 'match-over'
  | 'not-asked'
  | 'not-in-hand'
  | 'no-dish-served'
  | 'holds-a-dish'
  | 'not-a-dish'
  | `${Course}-taken`
  | 'one-portion-at-a-time'
  | 'ordering-and-refusing'
  | 'irresistible'
  | 'nothing-to-refuse'
  | 'no-drink'
  | 'water-played'
  | 'not-at-a-desk'
  | 'everyone-comes'
  | 'not-a-remedy'
  | 'same-remedy'
  | 'out-of-pills';

type MaybeRefusal = Refusal<Reason> | null;

const no = (rule: string, reason: Reason): Refusal<Reason> => ({ rule, reason });

const ASKED_UNDER = { serve: 'H7', answer: 'H8', settle: 'H16', redraw: 'H23' };

/** Why a command is refused, or null. It reads only what that seat knows, so a refusal gives nothing away. */
export function refusalOf(state: HappyHourState, seat: Seat, command: HappyHourCommand): MaybeRefusal {
  if (state.outcome) return no('H27', 'match-over');
  const question = command.type === 'discard' ? 'serve' : command.type;
  if (state.question !== question || !state.waiting.includes(seat)) return no(ASKED_UNDER[question], 'not-asked');

  switch (command.type) {
    case 'serve':
      return command.cards.length === 0 ? no('H7', 'no-dish-served') : refuseDishes(state, seat, command.cards, 'H7');
    case 'discard':
      if (!holds(state, seat, [command.card])) return no('H7', 'not-in-hand');
      return known(handOf(state, seat)).some((id) => isDish(cardOf(state, id))) ? no('H7', 'holds-a-dish') : null;
    case 'answer':
      return refuseAnswer(state, seat, command);
    case 'settle':
      return (command.water ? refuseWater(state, seat) : null) ?? refuseRemedies(state, seat, command);
    case 'redraw':
      return holds(state, seat, command.cards) ? null : no('H23', 'not-in-hand');
  }
}

function holds(state: HappyHourState, seat: Seat, cards: readonly CardId[]): boolean {
  const hand = handOf(state, seat);
  return cards.every((id) => countOf(cards, id) <= countOf(hand, id));
}

function refuseDishes(state: HappyHourState, seat: Seat, ids: readonly CardId[], rule: string): MaybeRefusal {
  if (!holds(state, seat, ids)) return no(rule, 'not-in-hand');
  const earlier: HappyHourCard[] = [];
  for (const id of ids) {
    const dish = cardOf(state, id);
    const course = courseOf(dish);
    if (!course) return no(rule, 'not-a-dish');
    if (dish.kind === 'portion' && earlier.includes(dish)) return no('H13', 'one-portion-at-a-time');
    if (earlier.some((other) => clash(dish, other)) || !fitsMeal(state, dish)) return no('H6', `${course}-taken`);
    earlier.push(dish);
  }
  return null;
}

function refuseAnswer(state: HappyHourState, seat: Seat, { add, salad, water, friend }: Answer): MaybeRefusal {
  const refusal =
    refuseDishes(state, seat, add, 'H8') ??
    (salad ? refuseSalad(state, seat) : null) ??
    (water ? refuseWater(state, seat) : null);
  if (refusal) return refusal;
  if (add.length > 0 && (salad || water)) return no('H9', 'ordering-and-refusing');
  if (friend === undefined) return null;
  if (!heldOfKind(state, seat, 'friend')) return no('H15', 'not-in-hand');
  if (!seatsAtDesks(state).includes(friend)) return no('H15', 'not-at-a-desk');
  return dishForEveryone(state, add) === undefined ? null : no('H15', 'everyone-comes');
}

function refuseSalad(state: HappyHourState, seat: Seat): MaybeRefusal {
  if (!heldOfKind(state, seat, 'salad')) return no('H9', 'not-in-hand');
  const dishes = state.table.map((id) => cardOf(state, id));
  if (dishes.some(voidsSalads)) return no('H10', 'irresistible');
  return dishes.some(saladRefuses) ? null : no('H10', 'nothing-to-refuse');
}

function refuseWater(state: HappyHourState, seat: Seat): MaybeRefusal {
  if (!heldOfKind(state, seat, 'water')) return no('H9', 'not-in-hand');
  if (state.waters.includes(seat)) return no('H11', 'water-played');
  return state.table.some((id) => cardOf(state, id).kind === 'drink') ? null : no('H11', 'no-drink');
}

function refuseRemedies(state: HappyHourState, seat: Seat, { remedies }: Settle): MaybeRefusal {
  if (remedies.some((id) => state.cards.get(id)?.kind !== 'remedy')) return no('H16', 'not-a-remedy');
  if (remedies.some((id) => countOf(remedies, id) > 1)) return no('H16', 'same-remedy');
  return remedies.length > boardOf(state, seat).pills ? no('H16', 'out-of-pills') : null;
}
