import { randomInt } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SearchInput } from '@crumbtrail/bots';
import type { Tagged } from '@crumbtrail/engine';
import type { BotSearch } from '@crumbtrail/match';
import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { logError } from '../log';

export interface Task {
  readonly input: SearchInput;
  readonly seed: number;
  /** By `process.hrtime.bigint()`, which all threads share. A search that is still going then gives its best so far. */
  readonly stopAt: bigint;
}

const MOST_THREADS = 4;
const TASKS_A_THREAD = 8;
const LONGEST_SEARCH_MS = 1000;
/** The rest of the time is for returning the answer. */
const SHARE_TO_SEARCH = 0.8;
/** A thread that is this late is taken to be stuck, and is replaced. */
const STUCK_AFTER_MS = 30_000;
const REST_AFTER_FAULT_MS = 30_000;
const IDLE_THREAD_MS = 5 * 60_000;

/** The threads in which hard bots search. None exists until one is needed, and a core is left for people's moves. */
export class SearchPool implements BotSearch, OnApplicationShutdown {
  /** How each request has ended. In all but the first case, the bot played as a normal one. */
  readonly outcomes = { searched: 0, busy: 0, late: 0, broken: 0 };
  private pool: Piscina<Task, Tagged | null> | undefined;
  private unfinished = 0;
  private restingUntil = 0;
  private isFailing = false;
  private isStopped = false;

  constructor(
    private readonly workerFile: string,
    private readonly threads = Math.max(1, Math.min(availableParallelism() - 1, MOST_THREADS)),
  ) {}

  async choose(input: SearchInput, withinMs: number): Promise<Tagged | null> {
    const isBusy = this.isStopped || this.unfinished >= this.threads * TASKS_A_THREAD;
    const answer = isBusy ? 'busy' : await this.searchWithin(input, withinMs);
    this.outcomes[typeof answer === 'string' ? answer : 'searched']++;
    return typeof answer === 'string' ? null : answer;
  }

  async onApplicationShutdown(): Promise<void> {
    this.isStopped = true;
    await this.pool?.destroy();
  }

  private searchWithin(input: SearchInput, withinMs: number): Promise<Tagged | 'late' | 'broken'> {
    const searchMs = Math.min(SHARE_TO_SEARCH * withinMs, LONGEST_SEARCH_MS);
    const stopAt = process.hrtime.bigint() + BigInt(Math.round(searchMs * 1e6));
    const search = this.search({ input, seed: randomInt(2 ** 32), stopAt });
    return Promise.race([search, sleep(withinMs, 'late' as const, { ref: false })]);
  }

  private async search(task: Task): Promise<Tagged | 'late' | 'broken'> {
    if (performance.now() < this.restingUntil) return 'broken';
    this.unfinished++;
    try {
      this.pool ??= this.start();
      const command = await this.pool.run(task, { signal: AbortSignal.timeout(STUCK_AFTER_MS) });
      this.isFailing = false;
      return command ?? 'late';
    } catch (error) {
      this.noteError(error);
      return 'broken';
    } finally {
      this.unfinished--;
    }
  }

  private start(): Piscina<Task, Tagged | null> {
    const pool = new Piscina<Task, Tagged | null>({
      filename: this.workerFile,
      minThreads: 0,
      maxThreads: this.threads,
      idleTimeout: IDLE_THREAD_MS,
      recordTiming: false,
    });
    // A thread that cannot start would leave the queue waiting for ever, and each new one costs the server a core's time.
    return pool.on('error', (error) => {
      this.noteError(error);
      this.restingUntil = performance.now() + REST_AFTER_FAULT_MS;
      if (this.pool === pool) this.pool = undefined;
      pool.destroy().catch(logError);
    });
  }

  /** A pool that fails for every decision is logged once. */
  private noteError(error: unknown): void {
    if (!this.isFailing && !this.isStopped) logError(error);
    this.isFailing = true;
  }
}
