import { setTimeout as sleep } from 'node:timers/promises';
import { DatabaseThread } from './database-thread';
import type { Failure, Files } from './worker-messages';
import { WorkerSocket } from './worker-socket';

/** An attempt to open the database takes a core for about a second. */
const PAUSE_BETWEEN_TRIES_MS = 2000;

export interface EmbeddedListener {
  /** The database is down, and is being opened again. Called once for each new reason. */
  readonly onDown?: (reason: string) => void;
  readonly onReopened?: () => void;
  /** The last checkpoint failed. The next start recovers from the write-ahead log. */
  readonly onClosedUncleanly?: (reason: string) => void;
  /** The database is down for good. Its thread may be stuck, so the process should end itself. */
  readonly onLost?: (reason: string) => void;
}

/** Does what PostgreSQL's postmaster does: after a crash it cuts the connection, and recovers from the log. */
export class Supervisor {
  private thread: DatabaseThread;
  private socket: WorkerSocket | null = null;
  /** Null while the database is up. */
  private downReason: string | null = null;
  private readonly stopping = new AbortController();
  private running = Promise.resolve();

  constructor(
    private readonly workerFile: string,
    private readonly files: Files,
    private readonly listener: EmbeddedListener,
  ) {
    this.thread = new DatabaseThread(workerFile, files);
  }

  /** The first opening is not retried, so that the command prints the reason and exits. */
  async start(): Promise<void> {
    const failure = await this.thread.opened;
    if (failure?.isFinal) this.listener.onLost?.(failure.reason);
    if (failure) throw new Error(failure.reason);
    this.running = this.keepOpen();
  }

  /** PGlite has one session, so a new socket closes the previous one. */
  newSocket(): WorkerSocket {
    this.socket?.destroy();
    this.socket = new WorkerSocket(this.downReason === null ? this.thread : outage(this.downReason));
    return this.socket;
  }

  stop(): Promise<void> {
    this.stopping.abort();
    this.thread.close();
    return this.running;
  }

  private async keepOpen(): Promise<void> {
    const { signal } = this.stopping;
    const isStopping = (): boolean => signal.aborted;
    for (;;) {
      const failure = await this.thread.ended;
      if (!failure) return;
      const wasUp = this.downReason === null;
      this.onFailure(failure);
      if (failure.isFinal) return;
      if (!wasUp) await sleep(PAUSE_BETWEEN_TRIES_MS, null, { signal }).catch(() => null);
      if (isStopping()) return;
      this.thread = new DatabaseThread(this.workerFile, this.files);
      if ((await this.thread.opened) || isStopping()) continue;
      this.downReason = null;
      this.listener.onReopened?.();
    }
  }

  private onFailure({ reason, isFinal }: Failure): void {
    if (isFinal) this.listener.onLost?.(reason);
    else if (this.stopping.signal.aborted) this.listener.onClosedUncleanly?.(reason);
    else if (reason !== this.downReason) this.listener.onDown?.(reason);
    this.downReason = reason;
    this.socket?.destroy(outage(reason));
  }
}

/** An error with the code that a PostgreSQL server gives while it recovers. */
function outage(reason: string): Error {
  return Object.assign(new Error(`the embedded database is down: ${reason}`), { code: '57P03' });
}
