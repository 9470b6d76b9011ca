import type { Rng, Tactics } from '@crumbtrail/engine';
import type { SearchInput } from '../search-input';
import { HandBeliefs } from './hand-beliefs';

/** Returns a sampler of worlds: full states consistent with all that the seat has seen, weighted by likelihood. */
export function worldsOf(tactics: Tactics, { setup, seat, seen }: SearchInput): (rng: Rng) => unknown {
  const { game } = tactics;
  const beliefs = new HandBeliefs(setup);
  let view = game.initial(setup, seat);
  for (const event of seen) {
    tactics.trackHands(view, event, beliefs);
    view = game.evolve(view, event);
  }
  const deal = beliefs.dealer(seat, tactics.unseen(view));
  return (rng) => {
    const { hands, rest } = deal(rng);
    return tactics.world(view, hands, rest, rng);
  };
}
