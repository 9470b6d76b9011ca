import {
  best,
  type CardId,
  cardOf,
  type Chance,
  handOf,
  itemAt,
  known,
  range,
  type Seat,
  sum,
  without,
} from '@crumbtrail/engine';
import { billFor } from './bill';
import { type HappyHourCard, isDish } from './cards';
import { type HappyHourCommand, type Settle, TAKE_NOTHING } from './commands';
import { survival, wearAhead, winWeight } from './estimates';
import { legal } from './legal';
import { mealAfter } from './lookahead';
import { byOrgan, ORGANS } from './organs';
import { allOfKind, type Board, boardOf, type HappyHourState, livingSeats } from './state';

/**
 * The value of surviving, where a win is 1. The living place above the dead (H28), so a bot that cannot win plays to
 * live.
 */
const WORTH_OF_LIVING = 0.5;
/** A tie-breaker, which keeps a bot from spending a card or a pill for nothing. */
const THRIFT = 1e-9;
/** The salads and waters that a rival is taken to hold. */
const RIVALS_SALADS_AND_WATERS = 0.5;

/** The `normal` bot: it looks as far as this meal's bill, and picks the best odds of winning and of staying alive. */
export function advise(view: HappyHourState, seat: Seat, chance: Chance): HappyHourCommand {
  const options = legal(view, seat);
  // Shuffled, so that equal options (such as which friend to bring) do not always fall on one seat.
  const shuffled = chance.shuffle('options', range(options.length)).map((index) => itemAt(options, index));
  const cures = allOfKind(view, 'remedy').map((remedy) => ({ ...TAKE_NOTHING, remedies: [remedy] }));
  const plainChoices = (diner: Seat): Settle[] => [TAKE_NOTHING, ...(boardOf(view, diner).pills > 0 ? cures : [])];

  return best(shuffled, (command) => {
    if (command.type === 'discard') return -cardWorth(view, seat, command.card);
    if (command.type === 'redraw') return -sum(command.cards.map((id) => cardWorth(view, seat, id)));

    const meal = mealAfter(view, seat, command);
    // A rival is expected to take a pill only to save its life.
    const rivals = without(livingSeats(view), seat).flatMap((rival) => {
      const choice = plainChoices(rival).find((plain) => boardAfter(meal, rival, plain).alive);
      return choice ? [boardAfter(meal, rival, choice)] : [];
    });
    const wear = wearAhead(meal, rivals);
    const field = sum(rivals.map((board) => winWeight(board, RIVALS_SALADS_AND_WATERS, wear)));
    const saladsAndWaters = known(handOf(meal, seat)).filter((id) => isSaladOrWater(cardOf(view, id))).length;
    const worths = (command.type === 'settle' ? [command] : plainChoices(seat)).map((choice) => {
      const board = boardAfter(meal, seat, choice);
      const kept = saladsAndWaters - Number(choice.water);
      const own = winWeight(board, kept, wear);
      const odds = own > 0 ? own / (own + field) : 0;
      return odds + WORTH_OF_LIVING * survival(board, kept, wear) + THRIFT * (board.pills + kept);
    });
    return Math.max(...worths);
  });
}

function boardAfter(meal: HappyHourState, seat: Seat, choice: Settle): Board {
  const board = boardOf(meal, seat);
  if (!meal.diners.includes(seat)) return board;
  const { points, damage, dies } = billFor(meal, seat, choice);
  return {
    ...byOrgan((organ) => board[organ] + damage[organ]),
    points: board.points + points,
    pills: board.pills - choice.remedies.length,
    alive: !dies,
  };
}

function isSaladOrWater({ kind }: HappyHourCard): boolean {
  return kind === 'salad' || kind === 'water';
}

/** A card's worth in points, compared with an unknown card from the deck. */
export function cardWorth(view: HappyHourState, seat: Seat, id: CardId): number {
  const card = cardOf(view, id);
  if (!isDish(card)) return isSaladOrWater(card) ? 5 : -0.5;
  const board = boardOf(view, seat);
  return 0.5 + card.points - sum(ORGANS.map((organ) => (card.damage[organ] * board[organ]) / 4));
}
