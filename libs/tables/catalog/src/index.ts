import { happyHourTable } from '@crumbtrail/happy-hour-table';
import { popcornTable } from '@crumbtrail/popcorn-table';
import type { GameTable } from '@crumbtrail/ui';

export const gameTables: readonly GameTable[] = [popcornTable, happyHourTable];

export function tableFor(gameId: string): GameTable {
  const table = gameTables.find(({ game }) => game.id === gameId);
  if (!table) throw new Error(`There is no table for the game ${gameId}`);
  return table;
}
