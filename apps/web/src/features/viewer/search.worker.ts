import { solveWith } from '@crumbtrail/bots/hard';
import { loadTactics } from '@crumbtrail/catalog/lazy';
import type { SearchRequest } from './bot-search';

addEventListener(
  'message',
  ({ data: { input, seed, searchMs, sentAt }, ports: [reply] }: MessageEvent<SearchRequest>) => {
    // Time spent in the queue counts. The rest is measured on the monotonic clock, so a clock step cannot prolong it.
    const stopAt = performance.now() + searchMs - Math.max(0, Date.now() - sentAt);
    loadTactics(input)
      .then((tactics) => reply?.postMessage(solveWith(tactics, input, seed, () => performance.now() >= stopAt)))
      // Unlike a rejection, this reaches the page's `worker.onerror`.
      .catch(reportError);
  },
);
