import { allRules, findNewestRules, games } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import { cardSetHash } from '@crumbtrail/record';
import { Refused } from './refused';

const HASHES = new Map(allRules.map((rules) => [rules.houseCards, cardSetHash(rules.houseCards)]));

/** The hashes of the house sets of every version of every game. */
export const HOUSE_SETS: readonly string[] = [...HASHES.values()];

/** The hash of one version's house set. */
export function houseSetOf({ houseCards }: Pick<Game, 'houseCards'>): string {
  return HASHES.get(houseCards) ?? cardSetHash(houseCards);
}

/**
 * The newest version of a game, for where no match exists yet: a match has its own rules in `log.game`. An unknown name is
 * `malformed` in a body, and `not-found` in a path.
 */
export function gameNamed(id: string, otherwise: 'malformed' | 'not-found' = 'malformed'): Game {
  const game = findNewestRules(id);
  if (!game) throw new Refused(otherwise, `game must be one of: ${games.map((known) => known.id).join(', ')}.`);
  return game;
}
