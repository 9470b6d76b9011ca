import type { Game } from '@crumbtrail/engine';
import { popcorn } from '@crumbtrail/popcorn';

export const games: readonly Game[] = [popcorn];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
