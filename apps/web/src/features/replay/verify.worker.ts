import { loadRules } from '@crumbtrail/catalog/lazy';
import { verifyRecordWith } from '@crumbtrail/match';
import type { MatchRecord } from '@crumbtrail/record';

addEventListener('message', ({ data }: MessageEvent<MatchRecord>) => {
  loadRules(data)
    .then((game) => postMessage(verifyRecordWith(game, data)))
    // Unlike a rejection, this reaches the page's `worker.onerror`.
    .catch(reportError);
});
