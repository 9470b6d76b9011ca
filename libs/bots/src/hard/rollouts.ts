import { itemAt, range, type Result, type Rng, type Seat, type Tactics, type Tagged } from '@crumbtrail/engine';
import { Network } from './network';
import { SeededRng } from './rng';

/** Every seat's share of the win, after a command. */
export type Trial = (command: Tagged) => number[];

/** Estimates every seat's share of the win, by playing on quickly and then asking the network. */
export class Rollouts {
  /** The commands simulated so far. Budgets count these and not time, so that results repeat on any machine. */
  steps = 0;
  private readonly network: Network;

  /** @param slipRate The fraction of commands that are chosen at random, and not by the game's rollout policy. */
  constructor(
    private readonly tactics: Tactics,
    private readonly slipRate = 0,
  ) {
    this.network = new Network(tactics.weights);
  }

  /** Tries any of a seat's commands in one world, each with the same luck. */
  trialIn(world: unknown, seat: Seat, rng: Rng): Trial {
    const luck = rng.fraction() * 2 ** 32;
    return (command) => {
      const sameLuck = new SeededRng(luck);
      return this.shares(this.tactics.stateAfter(world, seat, command, sameLuck), sameLuck, this.tactics.horizon);
    };
  }

  /** The real result, or the network's estimate at the `horizon`th quiescent state, which may be `from` itself. */
  shares(from: unknown, rng: Rng, horizon: number): number[] {
    const { tactics } = this;
    for (let state = from, quiescent = 0; ;) {
      this.steps++;
      const status = tactics.game.status(state);
      if (status.kind === 'result') return sharesOf(status);
      if (tactics.isQuiescent(state) && ++quiescent === horizon) return this.network.shares(tactics.features(state));
      const next = rng.pick(status.waiting);
      state = tactics.stateAfter(state, next, this.nextCommand(state, next, rng), rng);
    }
  }

  private nextCommand(state: unknown, seat: Seat, rng: Rng): Tagged {
    const { tactics, slipRate } = this;
    if (slipRate === 0 || rng.fraction() >= slipRate) return tactics.rolloutMove(state, seat, rng);
    const legal = tactics.game.legal(state, seat);
    return itemAt(legal, rng.pick(range(legal.length)));
  }
}

/** Winners split the win. */
export function sharesOf({ winners, places }: Result): number[] {
  return places.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
}
