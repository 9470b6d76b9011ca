import { loadTactics } from '@crumbtrail/catalog/lazy';
import { publicChances } from '@crumbtrail/review';
import type { ChancesRequest } from './use-public-chances';

addEventListener('message', ({ data: { rules, setup, events } }: MessageEvent<ChancesRequest>) => {
  loadTactics(rules)
    .then((tactics) => postMessage(publicChances(tactics, setup, events)))
    // Unlike a rejection, this reaches the page's `worker.onerror`.
    .catch(reportError);
});
