import { itemAt, type Tactics, type Tagged } from '@crumbtrail/engine';
import type { SearchInput } from '../search-input';
import { Observer } from './observer';
import { ENOUGH_WORLDS, race } from './race';
import { SeededRng } from './rng';
import { Rollouts } from './rollouts';

/** The budget in simulated commands, which is multiplied by the square root of the number of options. */
const STEPS = 600;

/** A Monte Carlo search: it tries each legal command in many sampled worlds, with a short rollout in each. */
export class Search {
  private readonly rollouts: Rollouts;

  constructor(private readonly tactics: Tactics) {
    this.rollouts = new Rollouts(tactics);
  }

  choose({ setup, seat, seen }: SearchInput, seed: number, isTimeUp: () => boolean): Tagged | null {
    const { tactics, rollouts } = this;
    const observer = new Observer(tactics, setup, seat).see(seen);
    const legal = tactics.game.legal(observer.view, seat);
    if (legal.length === 1) return itemAt(legal, 0);

    const rng = new SeededRng(seed);
    const advice = JSON.stringify(tactics.game.advise(observer.view, seat, rng));
    // The normal bot's choice goes first, so it stands where the search finds nothing better.
    const options = legal.toSorted(
      (one, other) => +(JSON.stringify(other) === advice) - +(JSON.stringify(one) === advice),
    );
    const drawWorld = observer.worlds();
    const budget = STEPS * Math.sqrt(options.length);
    let worlds = 0;
    rollouts.steps = 0;
    const winner = race(
      options,
      () => {
        worlds++;
        const trial = rollouts.trialIn(drawWorld(rng), seat, rng);
        return (command) => itemAt(trial(command), seat);
      },
      () => (isTimeUp() ? 1 : rollouts.steps / budget),
    );
    return worlds < ENOUGH_WORLDS && isTimeUp() ? null : winner;
  }
}
