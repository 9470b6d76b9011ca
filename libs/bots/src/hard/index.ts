import { tacticsFor } from '@crumbtrail/catalog/tactics';
import type { Tactics, Tagged } from '@crumbtrail/engine';
import type { SearchInput } from '../search-input';
import { Search } from './search';

export { SeededRng } from './rng';
export { Network } from './network';
export { Observer } from './observer';
export { race } from './race';
export { Rollouts, sharesOf, type Trial } from './rollouts';

const searches = new Map<Tactics, Search>();

/**
 * The hard bot's command. Unless `isTimeUp` cuts it short, it depends on the input and the seed alone. Null if time is
 * up before the search has learnt anything.
 */
export function solve(input: SearchInput, seed: number, isTimeUp = (): boolean => false): Tagged | null {
  return solveWith(tacticsFor(input), input, seed, isTimeUp);
}

/** {@link solve}, for a script that loads one game's tactics and must not bundle the others'. */
export function solveWith(tactics: Tactics, input: SearchInput, seed: number, isTimeUp: () => boolean): Tagged | null {
  const search = searches.get(tactics) ?? new Search(tactics);
  searches.set(tactics, search);
  return search.choose(input, seed, isTimeUp);
}
