import { findGame, games } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import { cardSetHash } from '@crumbtrail/record';
import { Refused } from './refused';

const HOUSE_SETS = new Map(games.map(({ id, houseCards }) => [id, cardSetHash(houseCards)]));

/** The hash of a game's house set. */
export function houseSetOf({ id, houseCards }: Game): string {
  return HOUSE_SETS.get(id) ?? cardSetHash(houseCards);
}

/** A game that a body names wrongly is `malformed`, and one that a path does is `not-found`. */
export function gameNamed(id: string, otherwise: 'malformed' | 'not-found' = 'malformed'): Game {
  const game = findGame(id);
  if (!game) throw new Refused(otherwise, `game must be one of: ${games.map((known) => known.id).join(', ')}.`);
  return game;
}
