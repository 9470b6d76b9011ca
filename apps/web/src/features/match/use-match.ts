import type { MatchInfo } from '@crumbtrail/protocol';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../shared/api/api';
import { type MatchWithUi, withUi } from '../../shared/games/match-with-ui';
import { useSession } from '../../shared/session/session';

/** A live match, with its cards, rules and UI. Its `seat` is the viewer's, so each user loads their own. */
export function useMatch(id: string): UseQueryResult<MatchWithUi> {
  const { user } = useSession();
  return useQuery({ queryKey: ['match', id, user?.id], queryFn: () => loadMatchWithUi(id), staleTime: 'static' });
}

export async function loadMatchWithUi(id: string): Promise<MatchWithUi> {
  return withCardsAndUi(await api('GET /matches/:id', { params: { id } }));
}

export async function withCardsAndUi(info: MatchInfo): Promise<MatchWithUi> {
  const [match, { cards }] = await Promise.all([
    withUi({ ...info, cards: [] }),
    api('GET /card-sets/:hash', { params: { hash: info.cardSet } }),
  ]);
  return { ...match, cards };
}
