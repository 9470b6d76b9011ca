import type { Person, Teaming } from '@crumbtrail/protocol';
import type { UseQueryResult } from '@tanstack/react-query';
import { useApiQuery } from '../../shared/api/use-api-query';

type Named = Pick<Person, 'id' | 'name' | 'account'>;

export type People = readonly [Named, Named];

const ASK_AGAIN_MS = 200;

/** Each call reviews more of the pair's matches, so it asks until the evidence comes. */
export function useTeaming([one, other]: People): UseQueryResult<Teaming> {
  return useApiQuery(
    'GET /pairs/:one/:other/teaming',
    { params: { one: one.id, other: other.id } },
    {
      // Every read is logged, and only a new match could change the answer.
      staleTime: ({ state }) => (state.data?.evidence ? 'static' : 0),

      refetchInterval: ({ state }) => (state.status === 'success' && !state.data?.evidence ? ASK_AGAIN_MS : false),
    },
  );
}
