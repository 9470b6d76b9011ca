import type { Game } from '@crumbtrail/engine';
import { happyHour } from '@crumbtrail/happy-hour';
import { popcorn } from '@crumbtrail/popcorn';

export const games: readonly Game[] = [popcorn, happyHour];

export function findGame(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
