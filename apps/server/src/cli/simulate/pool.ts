import { join } from 'node:path';
import { type Batch, type Outcome, type Plan, Tally } from '@crumbtrail/balance';
import { Piscina } from 'piscina';
import { ProgressBar } from './progress';

interface Work {
  readonly matches: number;
  readonly workers: number;
  readonly withTrials: boolean;
}

/** Batches are large enough that messaging is cheap, and small enough that the workers finish together. */
const BATCHES_PER_WORKER = 100;
const LARGEST_BATCH = 200;
/** How many batches each worker may be ahead of the one that is counted next. */
const LOOKAHEAD = 8;

/** Batches are counted in order, whichever ends first, so the tally is the same for any number of workers. */
export async function playMatches(plan: Plan, { matches, workers, withTrials }: Work): Promise<Tally> {
  const threads = Math.min(workers, matches);
  const size = Math.min(LARGEST_BATCH, Math.ceil(matches / threads / BATCHES_PER_WORKER));
  const pool = new Piscina<Batch, Outcome[]>({
    filename: join(__dirname, 'simulate-worker.js'),
    name: 'playBatch',
    minThreads: threads,
    maxThreads: threads,
  });
  const tally = new Tally(plan);
  const progress = new ProgressBar(matches);
  const running: Promise<Outcome[]>[] = [];
  try {
    for (let first = 0; tally.matches < matches;) {
      for (; first < matches && running.length < threads * LOOKAHEAD; first += size) {
        const batch = pool.run({ plan, first, count: Math.min(size, matches - first), withTrials });
        // Avoids an unhandled rejection. The error is thrown when the batch is awaited below.
        batch.catch(() => undefined);
        running.push(batch);
      }
      for (const outcome of (await running.shift()) ?? []) tally.add(outcome);
      progress.show(tally.matches);
    }
    return tally;
  } finally {
    progress.clear();
    await pool.destroy();
  }
}
