import { solve } from '@crumbtrail/bots/hard';
import type { SearchRequest } from './searcher';

addEventListener('message', ({ data: { puzzle, seed, stopAt }, ports: [reply] }: MessageEvent<SearchRequest>) => {
  reply?.postMessage(solve(puzzle, seed, () => Date.now() >= stopAt));
});
