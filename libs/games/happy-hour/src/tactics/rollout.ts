import { best, type CardId, cardOf, handOf, itemAt, known, type Rng, type Seat } from '@crumbtrail/engine';
import { cardWorth } from '../advise';
import { type HappyHourCard, isDish, saladRefuses } from '../cards';
import { type Answer, BORA, type HappyHourCommand, type Settle, TAKE_NOTHING } from '../commands';
import { clash, dishForEveryone, fitsMeal, voidsSalads } from '../dishes';
import { refusalOf } from '../refusals';
import { boardOf, type HappyHourState, heldOfKind, seatsAtDesks } from '../state';
import { MealScorer } from './meal-scorer';

/** In points. */
const NOISE = 1;

export function rolloutMove(state: HappyHourState, seat: Seat, rng: Rng): HappyHourCommand {
  const hand = known(handOf(state, seat));
  if (state.question === 'redraw')
    return { type: 'redraw', cards: hand.filter((id) => cardWorth(state, seat, id) < 0) };
  const scorer = new MealScorer(state, seat);
  if (state.question === 'settle') return chooseRemedies(state, seat, scorer, rng);

  const dishes = hand.map((id) => cardOf(state, id)).filter((card) => isDish(card) && fitsMeal(state, card));
  if (state.question === 'answer') return answer(state, seat, dishes, scorer, rng);
  if (dishes.length === 0) return { type: 'discard', card: best(hand, (id) => -cardWorth(state, seat, id)) };
  const cards = order([], dishes, scorer, rng);
  return { type: 'serve', cards: cards.length > 0 ? cards : [best(dishes, (dish) => scorer.score([dish])).id] };
}

/** Takes the dishes in a random order, and keeps each that makes the meal more appealing. */
function order(
  laid: readonly HappyHourCard[],
  dishes: readonly HappyHourCard[],
  scorer: MealScorer,
  rng: Rng,
): CardId[] {
  const added: HappyHourCard[] = [];
  const first = Math.floor(rng.fraction() * dishes.length);
  let appeal = scorer.score(laid);
  for (let offset = 0; offset < dishes.length; offset++) {
    const dish = itemAt(dishes, (first + offset) % dishes.length);
    if (added.some((other) => clash(dish, other))) continue;
    const withIt = scorer.score([...laid, ...added, dish]);
    if (withIt + NOISE * (rng.fraction() - 0.5) < appeal) continue;
    added.push(dish);
    appeal = withIt;
  }
  return added.map(({ id }) => id).sort();
}

function answer(
  state: HappyHourState,
  seat: Seat,
  dishes: readonly HappyHourCard[],
  scorer: MealScorer,
  rng: Rng,
): Answer {
  const laid = state.table.map((id) => cardOf(state, id));
  const add = order(laid, dishes, scorer, rng);
  let chosen: Answer = { type: 'answer', add, salad: false, water: false };
  if (refusalOf(state, seat, JUST_A_SALAD) === null) {
    const eating = scorer.score([...laid, ...add.map((id) => cardOf(state, id))]);
    const refusing = scorer.score(
      laid.filter((dish) => !saladRefuses(dish)),
      1,
    );
    if (refusing + NOISE * (rng.fraction() - 0.5) > eating) chosen = JUST_A_SALAD;
  }
  if (!heldOfKind(state, seat, 'friend') || dishForEveryone(state, chosen.add) !== undefined) return chosen;
  const desks = seatsAtDesks(state);
  if (desks.length === 0) return chosen;
  // A friend is brought to a meal that would do them harm.
  const friend = rng.pick(desks);
  const theirs = new MealScorer(state, friend, 0);
  const isHarmful =
    theirs.score([...laid, ...chosen.add.map((id) => cardOf(state, id))]) + 2 * NOISE * (rng.fraction() - 0.5) <
    theirs.score([]);
  return isHarmful ? { type: 'answer', add: chosen.add, salad: chosen.salad, water: false, friend } : chosen;
}

const JUST_A_SALAD: Answer = { ...BORA, salad: true };

/** Weighs a water and one remedy at most. */
function chooseRemedies(state: HappyHourState, seat: Seat, scorer: MealScorer, rng: Rng): Settle {
  const laid = state.table.map((id) => cardOf(state, id));
  const saladStands = state.salads.includes(seat) && !laid.some(voidsSalads);
  const served = laid.filter((dish) =>
    dish.kind === 'drink' ? !state.waters.includes(seat) : !saladStands || !saladRefuses(dish),
  );
  const dry = served.filter(({ kind }) => kind !== 'drink');
  const canRefuse = dry.length < served.length && heldOfKind(state, seat, 'water') !== undefined;
  const water = canRefuse && scorer.score(dry, 1) + NOISE * (rng.fraction() - 0.5) > scorer.score(served);
  const eaten = water ? dry : served;
  let chosen: Settle = water ? { type: 'settle', water, remedies: [] } : TAKE_NOTHING;
  if (boardOf(state, seat).pills === 0) return chosen;

  let appeal = scorer.score(eaten) + NOISE * (rng.fraction() - 0.5);
  for (const remedy of state.cards.values()) {
    if (remedy.kind !== 'remedy') continue;
    const withIt = scorer.score(eaten, 0, remedy);
    if (withIt <= appeal) continue;
    chosen = { type: 'settle', water, remedies: [remedy.id] };
    appeal = withIt;
  }
  return chosen;
}
