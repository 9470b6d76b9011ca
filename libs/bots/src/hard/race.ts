import { best, itemAt } from '@crumbtrail/engine';

const FIRST_HEAT = 2;
/** With fewer worlds than this, the spread of an option's worth cannot be told. */
export const ENOUGH_WORLDS = 6;
/** How many standard errors behind the leader an option must be to be dropped for that alone. */
const CERTAINTY = 2.5;
/** As if one trial had differed by this much, since a few trials may all have missed a rare disaster. */
const SURPRISE = 0.1;

/** Tries any option in one world, and gives its worth there. */
export type Trial<Option> = (option: Option) => number;

interface Runner<Option> {
  readonly option: Option;
  readonly worths: number[];
  total: number;
}

/**
 * The best option. All that are still in the race are tried in the same worlds, so luck falls on them alike. After
 * each heat those clearly behind drop out, and so do the worst of the rest as the budget runs down. A tie goes to the first.
 *
 * @param spent The share of the budget that is gone.
 */
export function race<Option>(options: readonly Option[], nextWorld: () => Trial<Option>, spent: () => number): Option {
  let runners = options.map((option): Runner<Option> => ({ option, worths: [], total: 0 }));
  for (let worlds = 0, heatEnd = FIRST_HEAT; runners.length > 1 && spent() < 1;) {
    const trial = nextWorld();
    for (const runner of runners) {
      const worth = trial(runner.option);
      runner.worths.push(worth);
      runner.total += worth;
    }
    if (++worlds < heatEnd) continue;
    heatEnd = Math.ceil(1.25 * worlds);
    const room = Math.ceil(2 * (options.length / 2) ** (1 - spent()));
    const ranked = runners.toSorted((one, other) => other.total - one.total).slice(0, Math.max(2, room));
    const leader = itemAt(ranked, 0);
    runners = runners.filter((runner) => runner === leader || (ranked.includes(runner) && mayCatchUp(runner, leader)));
  }
  return best(runners, ({ total }) => total).option;
}

function mayCatchUp<Option>(runner: Runner<Option>, leader: Runner<Option>): boolean {
  if (runner.worths.length < ENOUGH_WORLDS) return true;
  const lag = leader.total - runner.total;
  const meanLag = lag / runner.worths.length;
  const squares = runner.worths.reduce(
    (sum, worth, world) => sum + (itemAt(leader.worths, world) - worth - meanLag) ** 2,
    SURPRISE ** 2,
  );
  return lag < CERTAINTY * Math.sqrt(squares);
}
