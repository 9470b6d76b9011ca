import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';

/** How many are watching a live match. */
export function useSpectatorCount(matchId: string): number {
  return useTopic(useSession().connection, 'audience', matchId).value?.watching ?? 0;
}
