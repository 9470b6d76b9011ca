import { race, Rollouts, SeededRng, type Trial } from '@crumbtrail/bots/hard';
import { canonicalJson, itemAt, range, type Seat, sum, type Tactics, type Tagged } from '@crumbtrail/engine';
import { type Choice, type Position, positionsOf } from './choices';
import { meanShares } from './mean-shares';
import type { ReviewedMatch } from './steps';

/** A choice, judged only on what its seat could see then. All figures are shares of the win. */
export interface Decision extends Choice {
  /** What the bot prefers. It is `played` unless something better was found. */
  readonly best: Tagged;
  /** What the seat gave up, from 0 to 1. */
  readonly loss: number;
  /** The standard error of `loss`: the search's own noise. */
  readonly error: number;
  /** Whether the loss is clear of that noise, and large enough to matter. */
  readonly isMistake: boolean;
  /** What each seat gained because `played` was chosen and not `best`. The seat's own is minus `loss`. */
  readonly effects: readonly number[];
  /** Each rival's effect beyond its due. Any slip helps the leader most, so the due is in proportion to its chances. */
  readonly favours: readonly number[];
}

type Gap = Pick<Decision, 'loss' | 'error' | 'effects' | 'favours'>;

/** Simulated commands for the race, times the square root of the number of options, and for the measuring after it. */
const RACE_STEPS = 1500;
const MEASURING_STEPS = 3000;
const FEWEST_WORLDS = 20;
/** A prior on the variance, as if one more world had differed by this much: all of them may miss a rare disaster. */
const PRIOR_DIFFERENCE = 0.2;
const MISTAKE_AT_ERRORS = 3;
/** The network misjudges a position by about this much, however many worlds are tried. */
const SMALLEST_MISTAKE = 0.02;

/** Judges one seat's choices, in order. */
export function* decisionsOf(tactics: Tactics, match: ReviewedMatch, seat: Seat): Generator<Decision> {
  const judge = new Judge(tactics, match.seats.length);
  for (const position of positionsOf(tactics, match, seat)) yield judge.decisionAt(position);
}

/** Its seed and its budget rest on the seat's view alone, so neither a hidden card nor what came next can sway it. */
export class Judge {
  private readonly rollouts: Rollouts;

  /** @param effort Scales the budgets. */
  constructor(
    private readonly tactics: Tactics,
    private readonly seats: number,
    private readonly effort = 1,
  ) {
    this.rollouts = new Rollouts(tactics);
  }

  decisionAt({ choice, observer }: Position): Decision {
    const { seq, seat, played } = choice;
    const rng = new SeededRng(seq * this.seats + seat);
    const drawWorld = observer.worlds();
    const nextTrial = (): Trial => this.rollouts.trialIn(drawWorld(rng), seat, rng);
    // What was played goes first, so it stands in a tie.
    const written = canonicalJson(played);
    const others = this.tactics.game.legal(observer.view, seat).filter((other) => canonicalJson(other) !== written);
    const best = this.bestOf([played, ...others], seat, nextTrial);
    // A race's winner was partly lucky, so its lead is measured in fresh worlds.
    const gap = best === played ? null : this.gapBetween(choice, best, nextTrial);
    if (gap && gap.loss > 0)
      return {
        ...choice,
        best,
        ...gap,
        isMistake: gap.loss >= Math.max(SMALLEST_MISTAKE, MISTAKE_AT_ERRORS * gap.error),
      };
    const none = range(this.seats).map(() => 0);
    return { ...choice, best: played, loss: 0, error: 0, effects: none, favours: none, isMistake: false };
  }

  private bestOf(options: readonly Tagged[], seat: Seat, nextTrial: () => Trial): Tagged {
    const { rollouts } = this;
    const budget = this.effort * RACE_STEPS * Math.sqrt(options.length);
    const nextWorld = (): ((command: Tagged) => number) => {
      const trial = nextTrial();
      return (command) => itemAt(trial(command), seat);
    };
    rollouts.steps = 0;
    return race(options, nextWorld, () => rollouts.steps / budget);
  }

  private gapBetween({ seat, played }: Choice, best: Tagged, nextTrial: () => Trial): Gap {
    const { rollouts } = this;
    const worlds: { preferred: number[]; gains: number[] }[] = [];
    for (rollouts.steps = 0; worlds.length < FEWEST_WORLDS || rollouts.steps < this.effort * MEASURING_STEPS;) {
      const trial = nextTrial();
      const preferred = trial(best);
      worlds.push({ preferred, gains: trial(played).map((share, other) => share - itemAt(preferred, other)) });
    }
    const effects = meanShares(worlds.map(({ gains }) => gains));
    const loss = -itemAt(effects, seat);
    const squares = PRIOR_DIFFERENCE ** 2 + sum(worlds.map(({ gains }) => (itemAt(gains, seat) + loss) ** 2));
    const error = Math.sqrt(squares / worlds.length / (worlds.length - 1));

    const standings = meanShares(worlds.map(({ preferred }) => preferred)).with(seat, 0);
    const gainPerShare = (sum(effects) + loss) / (sum(standings) || 1);
    const favours = effects.map((effect, other) => effect - gainPerShare * itemAt(standings, other)).with(seat, 0);
    return { loss, error, effects, favours };
  }
}
