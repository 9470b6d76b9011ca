import { handOf } from '@crumbtrail/engine';
import { ORGAN_LIMIT } from './organs';
import { type Board, HAND_SIZE, type HappyHourState } from './state';

// A bot's estimates. Wear is damage that each organ has yet to take. The numbers were tuned on the house set.

/** The damage that one pill, or one salad or water, is expected to prevent. */
const WORTH_OF_A_PILL = 2.1;
const WORTH_OF_A_SALAD_OR_WATER = 0.6;

/** Dishes hurt the star less often than any other organ. */
const STAR_SHARE = 0.5;
const WEAR_FROM_AN_ANSWER = 1.2;

/** The wear to expect after the dishes served so far, given the boards of the rivals who survive them. */
export function wearAhead(meal: HappyHourState, rivals: readonly Board[]): number {
  const refill = meal.boards.reduce(
    (cards, { alive }, seat) => cards + (alive ? HAND_SIZE - handOf(meal, seat).length : 0),
    0,
  );
  const untilClosing = Math.max(0, meal.deck.length - refill) / (3 * Math.sqrt(meal.seats));
  const yetToAnswer = meal.diners.length - meal.heard;
  return WEAR_FROM_AN_ANSWER * yetToAnswer + Math.min(untilClosing, untilCutShort(meal, rivals));
}

/** H22 and H26: a death starts the last round, so a seat need only outlast the frailest rival by a little. */
function untilCutShort(meal: HappyHourState, rivals: readonly Board[]): number {
  if (rivals.length === 0) return 0;
  if (rivals.length < meal.seats - 1) return (1.3 * meal.uninvited.length) / meal.seats;
  let wear = 0;
  while (rivals.every((board) => overdose(board, wear) < board.pills)) wear += 0.5;
  return 2 + 0.9 * wear;
}

/** The likelihood of living through this much more wear. The further ahead it looks, the less sure it is. */
export function survival(board: Board, saladsAndWaters: number, wear: number): number {
  if (!board.alive) return 0;
  const reserves = WORTH_OF_A_PILL * board.pills + WORTH_OF_A_SALAD_OR_WATER * saladsAndWaters;
  const doubt = 0.15 + 0.5 * Math.min(1, wear) + wear / 3;
  return 1 / (1 + Math.exp((overdose(board, wear) - reserves + 0.5) / doubt));
}

/** A seat's odds of winning are its share of all seats' weights. A lead in points counts for more near the end. */
export function winWeight(board: Board, saladsAndWaters: number, wear: number): number {
  return survival(board, saladsAndWaters, wear) * Math.exp(board.points / (0.75 + 1.2 * wear));
}

/** H20 and H21: how far past the nearer way of dying this wear would take a board. Negative when short of it. */
export function overdose({ heart, liver, stomach, star }: Board, wear: number): number {
  const diverted =
    Math.max(0, heart + wear - ORGAN_LIMIT) +
    Math.max(0, liver + wear - ORGAN_LIMIT) +
    Math.max(0, stomach + wear - ORGAN_LIMIT);
  return Math.max(
    star + STAR_SHARE * wear + diverted - ORGAN_LIMIT,
    Math.min(heart, liver, stomach) + wear - ORGAN_LIMIT,
  );
}
