import { distinct, type Game, range } from '@crumbtrail/engine';
import { Random } from './random';
import { type Commit, type Match, playRandomMatch } from './random-match';

const MOMENTS_FOR_EACH_EVENT_TYPE = 4;

/** Random matches of one game at one number of seats. */
export interface Sample {
  readonly matches: readonly Match[];
  /** The commits that get the costly checks: a few for each type of event, so rare events count as much as common ones. */
  readonly moments: readonly Commit[];
}

/** Plays one match for each seed from 0 to `count - 1`. */
export function sampleMatches(game: Game, seats: number, count: number): Sample {
  const matches = range(count).map((seed) => playRandomMatch(game, seats, seed));
  const commitsByEventType = new Map<string, Commit[]>();
  for (const commit of matches.flat()) {
    for (const type of distinct(commit.events.map((event) => event.type))) {
      const commits = commitsByEventType.get(type) ?? [];
      commits.push(commit);
      commitsByEventType.set(type, commits);
    }
  }
  const random = new Random(seats);
  const moments = [...commitsByEventType.values()].flatMap((all) => random.some(all, MOMENTS_FOR_EACH_EVENT_TYPE));
  return { matches, moments: distinct(moments) };
}
