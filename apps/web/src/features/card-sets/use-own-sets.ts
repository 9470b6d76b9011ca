import type { OwnCardSet } from '@crumbtrail/protocol';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../shared/api/api';
import { useSession } from '../../shared/session/session';

/** The viewer's uploaded sets for one game. The query is disabled for guests. */
export function useOwnSets(game: string): UseQueryResult<OwnCardSet[]> {
  const { user } = useSession();
  return useQuery({
    queryKey: ['own-card-sets', user?.id],
    queryFn: () => api('GET /me/card-sets'),
    select: ({ sets }) => sets.filter((set) => set.game === game),
    enabled: user?.account === true,
  });
}
