import type { Dice, Tactics } from '@crumbtrail/engine';
import type { Puzzle } from '../puzzle';
import { Reading } from './reading';

/** Gives a function that draws full states which fit all that the seat has seen, the likelier ones more often. */
export function worldsOf(tactics: Tactics, { setup, seat, seen }: Puzzle): (dice: Dice) => unknown {
  const { game } = tactics;
  const reading = new Reading(setup);
  let view = game.initial(setup, seat);
  for (const event of seen) {
    tactics.note(view, event, reading);
    view = game.evolve(view, event);
  }
  const deal = reading.dealer(seat, tactics.unseen(view));
  return (dice) => {
    const { hands, rest } = deal(dice);
    return tactics.world(view, hands, rest, dice);
  };
}
