import type { Rng, Seat, Setup, Tactics, Tagged } from '@crumbtrail/engine';
import { HandBeliefs } from './hand-beliefs';

/** What one seat, or a spectator, knows of a match and can infer. It redacts every event that it is given. */
export class Observer {
  view: unknown;
  private readonly beliefs: HandBeliefs;

  constructor(
    private readonly tactics: Tactics,
    setup: Setup,
    private readonly viewer: Seat | 'spectator',
  ) {
    this.view = tactics.game.initial(setup, viewer);
    this.beliefs = new HandBeliefs(setup);
  }

  see(events: readonly Tagged[]): this {
    const { tactics } = this;
    for (const event of events) {
      const seen = tactics.game.redact(event, this.viewer);
      tactics.trackHands(this.view, seen, this.beliefs);
      this.view = tactics.game.evolve(this.view, seen);
    }
    return this;
  }

  /** Returns a sampler of worlds: full states consistent with all that was seen so far, weighted by likelihood. */
  worlds(): (rng: Rng) => unknown {
    const { tactics, view } = this;
    const deal = this.beliefs.dealer(this.viewer, tactics.unseen(view));
    return (rng) => {
      const { hands, rest } = deal(rng);
      return tactics.world(view, hands, rest, rng);
    };
  }
}
