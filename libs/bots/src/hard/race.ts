import { best, itemAt } from '@crumbtrail/engine';

const FIRST_ROUND = 2;
/** With fewer worlds than this, the variance of an option's value cannot be estimated. */
export const ENOUGH_WORLDS = 6;
/** How many standard errors behind the leader an option must be to be dropped for that alone. */
const DROP_AT_ERRORS = 2.5;
/** A prior on the variance, as if one trial had differed by this much: a few trials may all miss a rare disaster. */
const PRIOR_DIFFERENCE = 0.1;

/** Evaluates any option in one world. */
export type Trial<Option> = (option: Option) => number;

interface Runner<Option> {
  readonly option: Option;
  readonly values: number[];
  total: number;
}

/**
 * Finds the best option by racing. All remaining options are tried in the same worlds, with the same luck. After each
 * round those clearly behind are dropped, and so are the worst of the rest as the budget runs down. A tie goes to the
 * first.
 *
 * @param spent The fraction of the budget that is used.
 */
export function race<Option>(options: readonly Option[], nextWorld: () => Trial<Option>, spent: () => number): Option {
  let runners = options.map((option): Runner<Option> => ({ option, values: [], total: 0 }));
  for (let worlds = 0, roundEnd = FIRST_ROUND; runners.length > 1 && spent() < 1;) {
    const trial = nextWorld();
    for (const runner of runners) {
      const value = trial(runner.option);
      runner.values.push(value);
      runner.total += value;
    }
    if (++worlds < roundEnd) continue;
    roundEnd = Math.ceil(1.25 * worlds);
    const room = Math.ceil(2 * (options.length / 2) ** (1 - spent()));
    const ranked = runners.toSorted((one, other) => other.total - one.total).slice(0, Math.max(2, room));
    const leader = itemAt(ranked, 0);
    runners = runners.filter((runner) => runner === leader || (ranked.includes(runner) && mayCatchUp(runner, leader)));
  }
  return best(runners, ({ total }) => total).option;
}

function mayCatchUp<Option>(runner: Runner<Option>, leader: Runner<Option>): boolean {
  if (runner.values.length < ENOUGH_WORLDS) return true;
  const lag = leader.total - runner.total;
  const meanLag = lag / runner.values.length;
  const squares = runner.values.reduce(
    (sum, value, world) => sum + (itemAt(leader.values, world) - value - meanLag) ** 2,
    PRIOR_DIFFERENCE ** 2,
  );
  return lag < DROP_AT_ERRORS * Math.sqrt(squares);
}
