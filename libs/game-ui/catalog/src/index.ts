import { happyHourInfo } from '@crumbtrail/happy-hour-ui';
import { popcornInfo } from '@crumbtrail/popcorn-ui';
import type { GameInfo } from '@crumbtrail/ui';

export const gameInfos: readonly GameInfo[] = [popcornInfo, happyHourInfo];

export function gameInfo(gameId: string): GameInfo {
  const info = gameInfos.find(({ id }) => id === gameId);
  if (!info) throw new Error(`There is no UI for the game ${gameId}`);
  return info;
}
