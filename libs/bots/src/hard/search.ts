import { type Dice, fold, itemAt, type Seat, type Tactics, type Tagged } from '@crumbtrail/engine';
import type { Puzzle } from '../puzzle';
import { SeededDice } from './dice';
import { Network } from './network';
import { ENOUGH_WORLDS, race } from './race';
import { worldsOf } from './worlds';

/** The imagined commands that a decision may take, for each root of the number of its options. */
const STEPS = 600;

/** Tries each legal command in many worlds that the seat may be in, and plays on from there by hunch. */
export class Search {
  private readonly network: Network;
  private steps = 0;

  constructor(private readonly tactics: Tactics) {
    this.network = new Network(tactics.weights);
  }

  choose(puzzle: Puzzle, seed: number, isTimeUp: () => boolean): Tagged | null {
    const { game } = this.tactics;
    const { setup, seat, seen } = puzzle;
    const view = fold(game, game.initial(setup, seat), seen);
    const legal = game.legal(view, seat);
    if (legal.length === 1) return itemAt(legal, 0);

    const dice = new SeededDice(seed);
    const advice = JSON.stringify(game.advise(view, seat, dice));
    // The normal bot's choice goes first, so it stands where the search finds nothing better.
    const options = legal.toSorted(
      (one, other) => +(JSON.stringify(other) === advice) - +(JSON.stringify(one) === advice),
    );
    const drawWorld = worldsOf(this.tactics, puzzle);
    const budget = STEPS * Math.sqrt(options.length);
    let worlds = 0;
    this.steps = 0;
    const winner = race(
      options,
      () => {
        worlds++;
        const world = drawWorld(dice);
        const luck = dice.fraction() * 2 ** 32;
        return (command) => this.playOut(world, seat, command, new SeededDice(luck));
      },
      () => (isTimeUp() ? 1 : this.steps / budget),
    );
    return worlds < ENOUGH_WORLDS && isTimeUp() ? null : winner;
  }

  /** The seat's share of the win, as it falls out or as it looks at the horizon. */
  private playOut(world: unknown, seat: Seat, command: Tagged, dice: Dice): number {
    const { tactics } = this;
    let state = tactics.after(world, seat, command, dice);
    for (let rests = 0; ;) {
      this.steps++;
      const status = tactics.game.status(state);
      if (status.kind === 'result') return status.winners.includes(seat) ? 1 / status.winners.length : 0;
      if (tactics.isAtRest(state) && ++rests === tactics.horizon)
        return itemAt(this.network.shares(tactics.traits(state)), seat);
      const next = dice.pick(status.waiting);
      state = tactics.after(state, next, tactics.hunch(state, next, dice), dice);
    }
  }
}
