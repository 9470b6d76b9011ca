import { best, type CardId, cardOf, type Dice, handOf, itemAt, known, type Seat } from '@crumbtrail/engine';
import { cardWorth } from '../advise';
import { type HappyHourCard, isDish, saladRefuses } from '../cards';
import { type Answer, BORA, type HappyHourCommand, type Settle, TAKE_NOTHING } from '../commands';
import { refusalOf } from '../refusals';
import { boardOf, type HappyHourState, heldOfKind, seatsAtDesks } from '../state';
import { clash, dishForEveryone, fitsTable, voidsSalads } from '../table';
import { Appetite } from './appetite';

/** In points. */
const WHIM = 1;

export function hunch(state: HappyHourState, seat: Seat, dice: Dice): HappyHourCommand {
  const hand = known(handOf(state, seat));
  if (state.question === 'redraw')
    return { type: 'redraw', cards: hand.filter((id) => cardWorth(state, seat, id) < 0) };
  const appetite = new Appetite(state, seat);
  if (state.question === 'settle') return settle(state, seat, appetite, dice);

  const dishes = hand.map((id) => cardOf(state, id)).filter((card) => isDish(card) && fitsTable(state, card));
  if (state.question === 'answer') return answer(state, seat, dishes, appetite, dice);
  if (dishes.length === 0) return { type: 'discard', card: best(hand, (id) => -cardWorth(state, seat, id)) };
  const cards = order([], dishes, appetite, dice);
  return { type: 'serve', cards: cards.length > 0 ? cards : [best(dishes, (dish) => appetite.for([dish])).id] };
}

/** Takes the dishes in a random order, and keeps each that makes the meal more appealing. */
function order(
  table: readonly HappyHourCard[],
  dishes: readonly HappyHourCard[],
  appetite: Appetite,
  dice: Dice,
): CardId[] {
  const added: HappyHourCard[] = [];
  const first = Math.floor(dice.fraction() * dishes.length);
  let appeal = appetite.for(table);
  for (let offset = 0; offset < dishes.length; offset++) {
    const dish = itemAt(dishes, (first + offset) % dishes.length);
    if (added.some((other) => clash(dish, other))) continue;
    const withIt = appetite.for([...table, ...added, dish]);
    if (withIt + WHIM * (dice.fraction() - 0.5) < appeal) continue;
    added.push(dish);
    appeal = withIt;
  }
  return added.map(({ id }) => id).sort();
}

function answer(
  state: HappyHourState,
  seat: Seat,
  dishes: readonly HappyHourCard[],
  appetite: Appetite,
  dice: Dice,
): Answer {
  const table = state.table.map((id) => cardOf(state, id));
  const add = order(table, dishes, appetite, dice);
  let chosen: Answer = { type: 'answer', add, salad: false, water: false };
  if (refusalOf(state, seat, JUST_A_SALAD) === null) {
    const eating = appetite.for([...table, ...add.map((id) => cardOf(state, id))]);
    const refusing = appetite.for(
      table.filter((dish) => !saladRefuses(dish)),
      1,
    );
    if (refusing + WHIM * (dice.fraction() - 0.5) > eating) chosen = JUST_A_SALAD;
  }
  if (!heldOfKind(state, seat, 'friend') || dishForEveryone(state, chosen.add) !== undefined) return chosen;
  const desks = seatsAtDesks(state);
  if (desks.length === 0) return chosen;
  // A friend is brought to a meal that would do them harm.
  const friend = dice.pick(desks);
  const theirs = new Appetite(state, friend, 0);
  const isHarmful =
    theirs.for([...table, ...chosen.add.map((id) => cardOf(state, id))]) + 2 * WHIM * (dice.fraction() - 0.5) <
    theirs.for([]);
  return isHarmful ? { type: 'answer', add: chosen.add, salad: chosen.salad, water: false, friend } : chosen;
}

const JUST_A_SALAD: Answer = { ...BORA, salad: true };

/** Weighs a water and one remedy at most. */
function settle(state: HappyHourState, seat: Seat, appetite: Appetite, dice: Dice): Settle {
  const table = state.table.map((id) => cardOf(state, id));
  const saladStands = state.salads.includes(seat) && !table.some(voidsSalads);
  const served = table.filter((dish) =>
    dish.kind === 'drink' ? !state.waters.includes(seat) : !saladStands || !saladRefuses(dish),
  );
  const dry = served.filter(({ kind }) => kind !== 'drink');
  const canRefuse = dry.length < served.length && heldOfKind(state, seat, 'water') !== undefined;
  const water = canRefuse && appetite.for(dry, 1) + WHIM * (dice.fraction() - 0.5) > appetite.for(served);
  const eaten = water ? dry : served;
  let chosen: Settle = water ? { type: 'settle', water, remedies: [] } : TAKE_NOTHING;
  if (boardOf(state, seat).pills === 0) return chosen;

  let appeal = appetite.for(eaten) + WHIM * (dice.fraction() - 0.5);
  for (const remedy of state.cards.values()) {
    if (remedy.kind !== 'remedy') continue;
    const withIt = appetite.for(eaten, 0, remedy);
    if (withIt <= appeal) continue;
    chosen = { type: 'settle', water, remedies: [remedy.id] };
    appeal = withIt;
  }
  return chosen;
}
