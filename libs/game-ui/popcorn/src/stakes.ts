import { popcorn, type PopcornState } from '@crumbtrail/popcorn';

/** How the open window looks and sounds. It is the same for every viewer. */
export function stakesOf(state: PopcornState): 'low' | 'high' | undefined {
  if (popcorn.status(state).kind !== 'window') return undefined;
  return popcorn.hasLowStakes?.(state) ? 'low' : 'high';
}
