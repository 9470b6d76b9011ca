import type { Puzzle } from '@crumbtrail/bots';
import type { Tagged } from '@crumbtrail/engine';

export interface SearchRequest {
  readonly puzzle: Puzzle;
  readonly seed: number;
  /** In milliseconds since the epoch. */
  readonly stopAt: number;
}

/** A search's answer, once it has come. */
export interface Thought {
  command: Tagged | null;
}

/** The rest of the time is for the answer's way back. */
const SHARE_TO_SEARCH = 0.8;

let worker: Worker | undefined;

/** Starts a hard bot's search in a worker, which is fetched on first use. If that fails, no answer ever comes. */
export function startSearch(puzzle: Puzzle, withinMs: number): Thought {
  const thought: Thought = { command: null };
  if (!worker) {
    worker = new Worker(new URL('./search.worker.ts', import.meta.url));
    worker.onerror = () => {
      worker?.terminate();
      worker = undefined;
    };
  }
  const { port1: answers, port2: reply } = new MessageChannel();
  answers.onmessage = ({ data }: MessageEvent<Tagged | null>) => {
    thought.command = data;
    answers.close();
  };
  const stopAt = Date.now() + SHARE_TO_SEARCH * withinMs;
  worker.postMessage({ puzzle, seed: Math.random() * 2 ** 32, stopAt } satisfies SearchRequest, [reply]);
  return thought;
}
