import type { SearchInput } from '@crumbtrail/bots';
import type { Tagged } from '@crumbtrail/engine';

export interface SearchRequest {
  readonly input: SearchInput;
  readonly seed: number;
  readonly searchMs: number;
  /** By the wall clock, the only one that a page and its worker share. */
  readonly sentAt: number;
}

/** `command` is null until the search has answered. */
export interface SearchResult {
  command: Tagged | null;
}

/** The share of the time for searching. The rest is for the reply to arrive. */
const SHARE_TO_SEARCH = 0.8;

let worker: Worker | undefined;

/** Starts a hard bot's search in a worker, which is fetched on first use. If that fails, no answer ever comes. */
export function startSearch(input: SearchInput, withinMs: number): SearchResult {
  const search: SearchResult = { command: null };
  if (!worker) {
    worker = new Worker(new URL('./search.worker.ts', import.meta.url));
    worker.onerror = () => {
      worker?.terminate();
      worker = undefined;
    };
  }
  const { port1: answers, port2: reply } = new MessageChannel();
  answers.onmessage = ({ data }: MessageEvent<Tagged | null>) => {
    search.command = data;
    answers.close();
  };
  const searchMs = SHARE_TO_SEARCH * withinMs;
  const request: SearchRequest = { input, seed: Math.random() * 2 ** 32, searchMs, sentAt: Date.now() };
  worker.postMessage(request, [reply]);
  return search;
}
