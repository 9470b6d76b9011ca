import { solve } from '@crumbtrail/bots/hard';
import type { SearchRequest } from './bot-search';

addEventListener(
  'message',
  ({ data: { input, seed, searchMs, sentAt }, ports: [reply] }: MessageEvent<SearchRequest>) => {
    // Time spent in the queue counts. The rest is measured on the monotonic clock, so a clock step cannot prolong it.
    const stopAt = performance.now() + searchMs - Math.max(0, Date.now() - sentAt);
    reply?.postMessage(solve(input, seed, () => performance.now() >= stopAt));
  },
);
