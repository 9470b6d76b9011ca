import { Observer, race, Rollouts, SeededRng } from '@crumbtrail/bots/hard';
import { canonicalJson, itemAt, range, type Seat, type Tactics, type Tagged } from '@crumbtrail/engine';
import { type Choice, choicesAt } from './choices';
import { type ReviewedMatch, setupOf, stepsOf } from './steps';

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
}

/** Simulated commands for the race, times the square root of the number of options, and for the measuring after it. */
const RACE_STEPS = 1500;
const MEASURING_STEPS = 3000;
const FEWEST_WORLDS = 20;
/** A prior on the variance, as if one more world had differed by this much: all of them may miss a rare disaster. */
const PRIOR_DIFFERENCE = 0.2;
const MISTAKE_AT_ERRORS = 3;
/** The network misjudges a position by about this much, however many worlds are tried. */
const SMALLEST_MISTAKE = 0.02;

/**
 * Judges one seat's choices, in order. `effort` scales the budget. The seed and the budget rest on nothing but the seat's
 * view, so neither a hidden card nor what happened next can change a judgement.
 */
export function* decisionsOf(tactics: Tactics, match: ReviewedMatch, seat: Seat, effort = 1): Generator<Decision> {
  const observer = new Observer(tactics, setupOf(match), seat);
  const rollouts = new Rollouts(tactics);
  for (const step of stepsOf(match)) {
    const choice = choicesAt(tactics.game, observer.view, step).find((made) => made.seat === seat);
    if (choice) {
      const legal = tactics.game.legal(observer.view, seat);
      yield judge(choice, { legal, drawWorld: observer.worlds(), rollouts, effort, seats: match.seats.length });
    }
    observer.see(step.events);
  }
}

interface Position {
  readonly legal: readonly Tagged[];
  readonly drawWorld: ReturnType<Observer['worlds']>;
  readonly rollouts: Rollouts;
  readonly effort: number;
  readonly seats: number;
}

function judge(choice: Choice, { legal, drawWorld, rollouts, effort, seats }: Position): Decision {
  const { seq, seat, played } = choice;
  const rng = new SeededRng(seq * seats + seat);
  const nextTrial = (): ((command: Tagged) => number[]) => rollouts.trialIn(drawWorld(rng), seat, rng);
  const sound = { ...choice, best: played, loss: 0, error: 0, isMistake: false, effects: range(seats).map(() => 0) };

  // What was played goes first, so it stands in a tie.
  const written = canonicalJson(played);
  const options = [played, ...legal.filter((command) => canonicalJson(command) !== written)];
  const budget = effort * RACE_STEPS * Math.sqrt(options.length);
  rollouts.steps = 0;
  const best = race(
    options,
    () => {
      const trial = nextTrial();
      return (command) => itemAt(trial(command), seat);
    },
    () => rollouts.steps / budget,
  );
  if (best === played) return sound;

  // A race's winner was partly lucky, so its lead is measured in fresh worlds.
  const totals = [...sound.effects];
  let [worlds, squares] = [0, PRIOR_DIFFERENCE ** 2];
  for (rollouts.steps = 0; worlds < FEWEST_WORLDS || rollouts.steps < effort * MEASURING_STEPS; worlds++) {
    const trial = nextTrial();
    const preferred = trial(best);
    const gains = trial(played).map((share, other) => share - itemAt(preferred, other));
    gains.forEach((gain, other) => (totals[other] = itemAt(totals, other) + gain));
    squares += itemAt(gains, seat) ** 2;
  }
  const effects = totals.map((total) => total / worlds);
  const loss = -itemAt(effects, seat);
  if (loss <= 0) return sound;
  const error = Math.sqrt((squares / worlds - loss ** 2) / (worlds - 1));
  const isMistake = loss >= Math.max(SMALLEST_MISTAKE, MISTAKE_AT_ERRORS * error);
  return { ...choice, best, loss, error, isMistake, effects };
}
