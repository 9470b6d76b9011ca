import { findGame, games } from '@crumbtrail/catalog';
import type { Game } from '@crumbtrail/engine';
import { Refused } from './refused';

/** A game that a body names wrongly is `malformed`, and one that a path does is `not-found`. */
export function gameNamed(id: string, otherwise: 'malformed' | 'not-found' = 'malformed'): Game {
  const game = findGame(id);
  if (!game) throw new Refused(otherwise, `game must be one of: ${games.map((known) => known.id).join(', ')}.`);
  return game;
}
