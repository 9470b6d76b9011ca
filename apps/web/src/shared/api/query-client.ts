import { MutationCache, notifyManager, QueryClient } from '@tanstack/react-query';
import { errorCodeOf, isRetryable } from './errors';

/** Two minutes in all. After that the page offers a button. */
const RETRY = { times: 80, everyMs: 1500 };

// By default an update waits for a timer, which a background tab delays and a second tap can overtake.
notifyManager.setScheduler(queueMicrotask);

/**
 * Every change made through the API reloads every query on the page, so no caller has to list what it affects. A query
 * whose answer cannot change, or is kept fresh by the socket, opts out with `staleTime: 'static'`.
 */
export function createQueryClient(): QueryClient {
  const client: QueryClient = new QueryClient({
    mutationCache: new MutationCache({ onSettled: () => void client.invalidateQueries() }),
    defaultOptions: {
      queries: {
        // Nothing outlives the page that shows it, so nobody sees old rows or the last user's.
        gcTime: 0,
        // Opening an audit is logged and rate limited, so a return to the tab must not open it again.
        refetchOnWindowFocus: false,
        // A party's network may have no internet, which a browser can report as being offline.
        networkMode: 'always',
        // The request that fails on an unknown cookie also clears it, so one more try is made as a stranger.
        retry: (failures, error) =>
          isRetryable(error) ? failures < RETRY.times : failures === 0 && errorCodeOf(error) === 'unauthorized',
        retryDelay: (_, error) => (isRetryable(error) ? RETRY.everyMs : 0),
      },
      mutations: { networkMode: 'always', gcTime: 0 },
    },
  });
  return client;
}
