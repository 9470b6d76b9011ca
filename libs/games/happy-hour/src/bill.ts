import { type CardId, cardOf, type Seat, sum } from '@crumbtrail/engine';
import { courseOf, COURSES, type HappyHourCard, saladRefuses } from './cards';
import { type Settle, TAKE_NOTHING } from './commands';
import { voidsSalads } from './dishes';
import { byOrgan, type Damage, isFatal, lostOrgans, type Organ, ORGAN_LIMIT } from './organs';
import { boardOf, type HappyHourState } from './state';

export const FULL_MEAL_BONUS = 1;

const SHIELDS = { heart: 'shield-heart', liver: 'shield-liver', stomach: 'shield-stomach', star: undefined };

/** What a meal does to one diner. */
export interface Bill {
  /** With the bonus. */
  readonly points: number;
  readonly bonus: number;
  readonly refused: readonly CardId[];
  readonly prevented: Damage;
  readonly sideEffects: Damage;
  /** Meant for organs lost in earlier meals, and so sent to the star. */
  readonly diverted: number;
  /** What goes on the board in the end. */
  readonly damage: Damage;
  readonly lost: readonly Organ[];
  readonly dies: boolean;
}

/** H17 to H21: a seat's bill for the dishes served so far. Paying and every preview use this one function. */
export function billFor(state: HappyHourState, seat: Seat, choice: Settle = TAKE_NOTHING): Bill {
  const dishes = state.table.map((id) => cardOf(state, id));
  const remedies = choice.remedies.map((id) => cardOf(state, id));
  const hasWater = choice.water || state.waters.includes(seat);
  const saladStands = state.salads.includes(seat) && !dishes.some(voidsSalads);
  const purges = remedies.some(({ effect }) => effect === 'purge');

  const refused = dishes.filter((dish) => (dish.kind === 'drink' ? hasWater : saladStands && saladRefuses(dish)));
  const eaten = dishes.filter((dish) => !refused.includes(dish));
  const isFullMeal = COURSES.every((course) => dishes.some((dish) => courseOf(dish) === course));
  const bonus = isFullMeal && !saladStands && !purges ? FULL_MEAL_BONUS : 0;
  const points = purges ? 0 : sum(eaten.map((dish) => dish.points)) + bonus;

  const harm = damageOf(eaten);
  const prevented = purges
    ? harm
    : byOrgan((organ) => (remedies.some(({ effect }) => effect === SHIELDS[organ]) ? harm[organ] : 0));
  const sideEffects = damageOf(remedies);
  const taken = byOrgan((organ) => harm[organ] - prevented[organ] + sideEffects[organ]);
  const { diverted, damage, lost, dies } = toll(boardOf(state, seat), taken);
  return { points, bonus, refused: refused.map(({ id }) => id), prevented, sideEffects, diverted, damage, lost, dies };
}

function damageOf(cards: readonly HappyHourCard[]): Damage {
  const total = { heart: 0, liver: 0, stomach: 0, star: 0 };
  for (const { damage } of cards) {
    total.heart += damage.heart;
    total.liver += damage.liver;
    total.stomach += damage.stomach;
    total.star += damage.star;
  }
  return total;
}

/** H20 and H21. */
function toll(before: Damage, taken: Damage): Pick<Bill, 'diverted' | 'damage' | 'lost' | 'dies'> {
  const lostBefore = lostOrgans(before);
  const diverted = sum(lostBefore.map((organ) => taken[organ]));
  const damage = byOrgan((organ) =>
    Math.min(taken[organ] + (organ === 'star' ? diverted : 0), ORGAN_LIMIT - before[organ]),
  );
  const after = byOrgan((organ) => before[organ] + damage[organ]);
  return {
    diverted,
    damage,
    lost: lostOrgans(after).filter((organ) => !lostBefore.includes(organ)),
    dies: isFatal(after),
  };
}
