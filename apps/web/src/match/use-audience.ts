import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';

/** How many are watching a live match. */
export function useAudience(matchId: string): number {
  return useWatched(useSession().connection, 'audience', matchId).value?.watching ?? 0;
}
