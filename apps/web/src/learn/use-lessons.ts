import type { GameTable, Lessons } from '@crumbtrail/ui';
import { useCallback } from 'react';
import { type Loaded, useLoaded } from '../site/use-loaded';

/** A game's lessons are fetched only by the pages that show them. */
export function useLessons(table: GameTable): Loaded<Lessons> {
  return useLoaded(useCallback(() => table.loadLessons(), [table]));
}
