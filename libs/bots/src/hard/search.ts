import { fold, itemAt, type Rng, type Seat, type Tactics, type Tagged } from '@crumbtrail/engine';
import type { SearchInput } from '../search-input';
import { Network } from './network';
import { ENOUGH_WORLDS, race } from './race';
import { SeededRng } from './rng';
import { worldsOf } from './worlds';

/** The budget in simulated commands, which is multiplied by the square root of the number of options. */
const STEPS = 600;

/** A Monte Carlo search: it tries each legal command in many sampled worlds, with a short rollout in each. */
export class Search {
  private readonly network: Network;
  private steps = 0;

  constructor(private readonly tactics: Tactics) {
    this.network = new Network(tactics.weights);
  }

  choose(input: SearchInput, seed: number, isTimeUp: () => boolean): Tagged | null {
    const { game } = this.tactics;
    const { setup, seat, seen } = input;
    const view = fold(game, game.initial(setup, seat), seen);
    const legal = game.legal(view, seat);
    if (legal.length === 1) return itemAt(legal, 0);

    const rng = new SeededRng(seed);
    const advice = JSON.stringify(game.advise(view, seat, rng));
    // The normal bot's choice goes first, so it stands where the search finds nothing better.
    const options = legal.toSorted(
      (one, other) => +(JSON.stringify(other) === advice) - +(JSON.stringify(one) === advice),
    );
    const drawWorld = worldsOf(this.tactics, input);
    const budget = STEPS * Math.sqrt(options.length);
    let worlds = 0;
    this.steps = 0;
    const winner = race(
      options,
      () => {
        worlds++;
        const world = drawWorld(rng);
        const luck = rng.fraction() * 2 ** 32;
        return (command) => this.rollout(world, seat, command, new SeededRng(luck));
      },
      () => (isTimeUp() ? 1 : this.steps / budget),
    );
    return worlds < ENOUGH_WORLDS && isTimeUp() ? null : winner;
  }

  /** The seat's share of the win: the real result, or the network's estimate at the horizon. */
  private rollout(world: unknown, seat: Seat, command: Tagged, rng: Rng): number {
    const { tactics } = this;
    let state = tactics.stateAfter(world, seat, command, rng);
    for (let quiescent = 0; ;) {
      this.steps++;
      const status = tactics.game.status(state);
      if (status.kind === 'result') return status.winners.includes(seat) ? 1 / status.winners.length : 0;
      if (tactics.isQuiescent(state) && ++quiescent === tactics.horizon)
        return itemAt(this.network.shares(tactics.features(state)), seat);
      const next = rng.pick(status.waiting);
      state = tactics.stateAfter(state, next, tactics.rolloutMove(state, next, rng), rng);
    }
  }
}
