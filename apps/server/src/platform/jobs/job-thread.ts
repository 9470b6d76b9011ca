import type { OnApplicationShutdown } from '@nestjs/common';
import { Piscina } from 'piscina';
import { logError } from '../log';
import { FairQueue, type Sender } from '../scheduling/fair-queue';
import type * as jobs from './worker';

type Jobs = typeof jobs;
type JobResult<Name extends keyof Jobs> = Awaited<ReturnType<Jobs[Name]>>;

const IDLE_THREAD_MS = 10 * 60_000;
const STUCK_AFTER_MS = 30_000;

/** A worker thread for CPU-heavy work that would block moves. It starts on demand and stops when idle. */
export class JobThread implements OnApplicationShutdown {
  private readonly turns = new FairQueue({ sliceMs: 0.5, inAll: 1 });
  private pool: Piscina | undefined;

  constructor(private readonly workerFile: string) {}

  run<Name extends keyof Jobs>(sender: Sender, name: Name, input: Parameters<Jobs[Name]>[0]): Promise<JobResult<Name>> {
    const pool = (this.pool ??= new Piscina({
      filename: this.workerFile,
      name,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_THREAD_MS,
      recordTiming: false,
    }).on('error', logError));
    return this.turns.run(
      sender,
      () => pool.run(input, { name, signal: AbortSignal.timeout(STUCK_AFTER_MS) }) as Promise<JobResult<Name>>,
    );
  }

  async onApplicationShutdown(): Promise<void> {
    await this.pool?.destroy();
  }
}
