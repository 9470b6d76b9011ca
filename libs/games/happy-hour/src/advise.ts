import { best, type CardId, cardOf, type Chance, itemAt, range, type Seat, sum } from '@crumbtrail/engine';
import { type Bill, billFor } from './bill';
import { isDish } from './cards';
import type { HappyHourCommand } from './commands';
import { mealAfter } from './foresight';
import { legal } from './legal';
import { byOrgan, type Damage, ORGAN_LIMIT, ORGANS } from './organs';
import { allOfKind, boardOf, fullDeck, type HappyHourState, isLastRound } from './state';

// Everything here is weighed in points.

const DEATH = 60;
const WORTH_OF_A_PILL = 7;
const WORTH_OF_A_REFUSAL = 5;
/** How much a rival's gain counts against our own. */
const RIVALRY = 0.35;

/** Weighs this meal alone: points against wear, where wear matters less as closing time nears. */
export function advise(view: HappyHourState, seat: Seat, chance: Chance): HappyHourCommand {
  const options = legal(view, seat);
  // Shuffled, so that equal options (such as which friend to bring) do not always fall on one seat.
  const shuffled = chance.shuffle('options', range(options.length)).map((index) => itemAt(options, index));
  const caution = isLastRound(view)
    ? 0.08 * view.uninvited.length
    : Math.min(1, (2 * view.deck.length) / fullDeck(view).length);
  const remedies = allOfKind(view, 'remedy');

  const worthOfBill = (diner: Seat, bill: Bill): number => {
    const before = boardOf(view, diner);
    const after = byOrgan((organ) => before[organ] + bill.damage[organ]);
    return bill.dies ? -DEATH : bill.points - caution * (wear(after) - wear(before));
  };
  /** Before the bill, a diner with a pill left can still choose a remedy. */
  const prospect = (state: HappyHourState, diner: Seat): number => {
    const cured = (boardOf(view, diner).pills > 0 ? remedies : []).map((remedy) => {
      const bill = billFor(state, diner, { type: 'settle', water: false, remedies: [remedy] });
      return worthOfBill(diner, bill) - 1 - caution * WORTH_OF_A_PILL;
    });
    return Math.max(worthOfBill(diner, billFor(state, diner)), ...cured);
  };

  return best(shuffled, (command) => {
    if (command.type === 'discard') return -cardWorth(view, seat, command.card);
    if (command.type === 'redraw') return -sum(command.cards.map((id) => cardWorth(view, seat, id)));
    if (command.type === 'settle') {
      const spent = WORTH_OF_A_PILL * command.remedies.length + WORTH_OF_A_REFUSAL * Number(command.water);
      return worthOfBill(seat, billFor(view, seat, command)) - (caution + 0.01) * spent;
    }
    const after = mealAfter(view, seat, command);
    const refusals = after.salads.length + after.waters.length - view.salads.length - view.waters.length;
    const rivals = after.diners
      .filter((diner) => diner !== seat)
      .map((rival) => Math.max(prospect(after, rival), -DEATH / 6));
    return (
      prospect(after, seat) -
      caution * WORTH_OF_A_REFUSAL * refusals -
      (RIVALRY * sum(rivals)) / Math.sqrt(view.seats - 1)
    );
  });
}

/** It grows ever faster, so that damage is spread over the organs. The star's weighs most. */
function wear(damage: Damage): number {
  return sum(
    ORGANS.map((organ) => (organ === 'star' ? 2 : 1) * (0.3 * damage[organ] + 9 * (damage[organ] / ORGAN_LIMIT) ** 3)),
  );
}

/** Against an unknown card from the deck. */
function cardWorth(view: HappyHourState, seat: Seat, id: CardId): number {
  const card = cardOf(view, id);
  if (!isDish(card)) return card.kind === 'friend' ? -0.5 : WORTH_OF_A_REFUSAL;
  const board = boardOf(view, seat);
  return 0.5 + card.points - sum(ORGANS.map((organ) => (card.damage[organ] * board[organ]) / 4));
}
