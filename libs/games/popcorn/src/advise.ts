import {
  best,
  type CardId,
  cardOf,
  type Chance,
  handOf,
  isPass,
  known,
  range,
  type Seat,
  sum,
} from '@crumbtrail/engine';
import { countsAsFlavour } from './cards';
import type { PopcornCommand } from './commands';
import { determinize } from './determinize';
import { legal } from './legal';
import { afterChain, afterCommand } from './lookahead';
import {
  BUCKET_SLOTS,
  bucketOf,
  flavoursOf,
  HAND_LIMIT,
  pointsOf,
  type PopcornState,
  rivalsOf,
  slotPoints,
} from './state';

const WIN = 1000;
/** What keeping a reaction for later is worth, in the units of `progress`. */
const COST_OF_REACTING = 1.6;

/** The `normal` bot: it looks one move ahead, in one guess at the hidden cards. */
export function advise(view: PopcornState, seat: Seat, chance: Chance): PopcornCommand {
  const options = legal(view, seat);
  // Shuffled, so that equal options (such as which rival to hit) do not always fall on one seat.
  const order = chance.shuffle('options', range(options.length));
  const shuffled = order.flatMap((index) => options[index] ?? []);
  const guess = determinize(view, chance);

  return best(shuffled, (command) => {
    if (command.type === 'keep') return cardWorth(view, seat, command.card);
    if (command.type === 'discard') return -cardWorth(view, seat, command.card);
    if (isPass(command)) return standing(afterChain(guess, chance), seat);
    const value = standing(afterCommand(guess, seat, command, chance), seat);
    return view.question === 'window' ? value - COST_OF_REACTING : value + handGain(view, seat, command);
  });
}

/** How well a seat stands against the leader, and a little against everyone else. */
function standing(state: PopcornState, seat: Seat): number {
  if (state.outcome) return state.outcome.winners.includes(seat) ? WIN : -WIN;
  const rivals = rivalsOf(state, seat).map((rival) => progress(state, rival));
  return progress(state, seat) - 0.6 * Math.max(...rivals) - (0.2 * sum(rivals)) / rivals.length;
}

/** Nearness to a win. It grows faster near the end, which is when reactions are worth spending. */
function progress(state: PopcornState, seat: Seat): number {
  const bucket = bucketOf(state, seat);
  const held = bucket.map((slot) => slot.card);
  const flavours = flavoursOf(state, seat);
  const canFuse = state.menu.some((id) => cardOf(state, id).recipe.every((flavour) => held.includes(flavour)));
  const deadSlots = bucket.filter((slot) => slotPoints(state, slot) === 0).length;
  const isStuck = bucket.length === BUCKET_SLOTS && !canFuse;
  const byPoints = pointsOf(state, seat) + (canFuse ? 0.6 : 0) - 0.6 * deadSlots - (isStuck ? 1.5 : 0);
  const byFlavours = flavours === bucket.length ? 1.6 * flavours : 0;
  const nearness = Math.max(byPoints, byFlavours, 0) + 0.2 * Math.min(byPoints, byFlavours);
  return nearness + 0.1 * nearness ** 2 - (state.stalled[seat] ? 1 : 0);
}

/** What a move does for the hand, which `standing` does not see. */
function handGain(view: PopcornState, seat: Seat, command: PopcornCommand): number {
  if (command.type === 'draw') return handOf(view, seat).length < HAND_LIMIT - 1 ? 0.4 : 0.1;
  if (command.type !== 'play') return 0.3;
  if (command.take) return 0.15 * cardWorth(view, seat, command.take);
  const { effect } = cardOf(view, command.card);
  return effect === 'dig' ? 0.6 : effect === 'steal' ? 0.5 : 0;
}

export function cardWorth(view: PopcornState, seat: Seat, id: CardId): number {
  const card = cardOf(view, id);
  const spares = known(handOf(view, seat)).filter((held) => held === id).length;
  const isNewFlavour = countsAsFlavour(card) && !bucketOf(view, seat).some((slot) => slot.card === id);
  const usefulness = card.kind === 'veto' ? 4 : card.effect === 'top' || card.effect === 'spill' ? 3 : 1.5;
  return usefulness + 1.5 * card.points + (isNewFlavour ? 1 : 0) - 0.6 * spares;
}
