import { tacticsFor } from '@crumbtrail/catalog/tactics';
import type { Tagged } from '@crumbtrail/engine';
import type { Puzzle } from '../puzzle';
import { Search } from './search';

export { SeededDice } from './dice';
export { Network } from './network';

const searches = new Map<string, Search>();

/**
 * The hard bot's command. Unless `isTimeUp` cuts it short, it depends on the puzzle and the seed alone. Null if time is
 * up before the search has learnt anything.
 */
export function solve(puzzle: Puzzle, seed: number, isTimeUp = (): boolean => false): Tagged | null {
  const search = searches.get(puzzle.game) ?? new Search(tacticsFor(puzzle.game));
  searches.set(puzzle.game, search);
  return search.choose(puzzle, seed, isTimeUp);
}
