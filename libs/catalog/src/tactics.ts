import type { Tactics } from '@crumbtrail/engine';
import { happyHourTactics } from '@crumbtrail/happy-hour/tactics';
import { popcornTactics } from '@crumbtrail/popcorn/tactics';

const allTactics: readonly Tactics[] = [popcornTactics, happyHourTactics];

export function tacticsFor(gameId: string): Tactics {
  const tactics = allTactics.find(({ game }) => game.id === gameId);
  if (!tactics) throw new RangeError(`There are no tactics for "${gameId}"`);
  return tactics;
}
