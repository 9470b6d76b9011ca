import { isUint8Array } from 'node:util/types';
import { Worker } from 'node:worker_threads';
import type { Failure, Files, FromWorker, ToWorker, WorkerSetup } from './worker-messages';

/** Counted in checks and not by a clock, so that a suspended process does not give up as it wakes. */
const SILENCE = { checkEveryMs: 5000, checks: 12 };

/** One run of the worker thread that hosts PGlite, from opening the folder to a close or a failure. */
export class DatabaseThread {
  /** Null once the database is open, or else why it never will be. */
  readonly opened: Promise<Failure | null>;
  /** Null after a clean close. Unless the failure is final, the thread is gone and its files are closed. */
  readonly ended: Promise<Failure | null>;
  private readonly worker: Worker;
  private readonly progress = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  private readonly awaitingReply: ((reply: Uint8Array) => void)[] = [];
  private state: 'opening' | 'open' | 'closing' = 'opening';

  constructor(workerFile: string, files: Files) {
    const workerData: WorkerSetup = { ...files, progress: this.progress };
    this.worker = new Worker(workerFile, { workerData });
    this.ended = Promise.race([this.untilExit(), this.untilSilent()]);
    const ready = new Promise<null>((resolve) =>
      this.worker.on('message', (message: FromWorker) => {
        Atomics.add(this.progress, 0, 1);
        if (isUint8Array(message)) this.awaitingReply.shift()?.(message);
        if (message !== 'ready') return;
        if (this.state === 'opening') this.state = 'open';
        resolve(null);
      }),
    );
    this.opened = Promise.race([ready, this.ended]);
  }

  /** If the thread ends first, no reply comes. */
  ask(request: Uint8Array, onReply: (reply: Uint8Array) => void): void {
    this.awaitingReply.push(onReply);
    this.worker.postMessage(request satisfies ToWorker);
  }

  close(): void {
    this.state = 'closing';
    this.worker.postMessage(null satisfies ToWorker);
  }

  private untilExit(): Promise<Failure | null> {
    let failure: Failure | null = null;
    this.worker.on('message', (message: FromWorker) => {
      if (typeof message === 'object' && 'reason' in message) failure ??= message;
    });
    this.worker.on('error', ({ message }) => (failure ??= { reason: message, isFinal: false }));
    const unexpectedExit: Failure = { reason: 'its thread ended', isFinal: false };
    return new Promise((resolve) =>
      this.worker.once('exit', () => resolve(failure ?? (this.state === 'closing' ? null : unexpectedExit))),
    );
  }

  /** Final, since a thread that is stuck in a call to the disk cannot be ended, and may yet write. */
  private untilSilent(): Promise<Failure> {
    return new Promise((resolve) => {
      let seen = 0;
      let silentChecks = 0;
      const timer = setInterval(() => {
        const progress = Atomics.load(this.progress, 0);
        const isIdle = this.state === 'open' && this.awaitingReply.length === 0;
        silentChecks = isIdle || progress !== seen ? 0 : silentChecks + 1;
        seen = progress;
        if (silentChecks < SILENCE.checks) return;
        void this.worker.terminate();
        resolve({
          reason: `it gave no sign of life for ${(silentChecks * SILENCE.checkEveryMs) / 1000} s`,
          isFinal: true,
        });
      }, SILENCE.checkEveryMs).unref();
      this.worker.once('exit', () => clearInterval(timer));
    });
  }
}
