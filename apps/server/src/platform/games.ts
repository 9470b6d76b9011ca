import { allRules, findNewestRules, games } from '@crumbtrail/catalog';
import { type Card, type Game, houseSetsOf } from '@crumbtrail/engine';
import { cardSetHash } from '@crumbtrail/record';
import { Refused } from './refused';

const HASHES = new Map(allRules.flatMap(houseSetsOf).map((cards) => [cards, cardSetHash(cards)]));

/** The hashes of every house set of every version of every game. */
export const HOUSE_SETS: readonly string[] = [...HASHES.values()];

/** The hash of one version's newest house set. */
export function houseSetOf({ houseCards }: Pick<Game, 'houseCards'>): string {
  return HASHES.get(houseCards) ?? cardSetHash(houseCards);
}

/**
 * The house set for a table's next match, or null if it has an uploaded set. A table keeps the set that its players
 * agreed to, but moves on to the newest if it is rated, or if its set belongs to older rules.
 */
export function houseCardsAt(table: { game: string; cardSet: string; rated: boolean }): readonly Card[] | null {
  if (!HOUSE_SETS.includes(table.cardSet)) return null;
  const game = gameNamed(table.game);
  const named = houseSetsOf(game).find((cards) => HASHES.get(cards) === table.cardSet);
  return named && !table.rated ? named : game.houseCards;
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
