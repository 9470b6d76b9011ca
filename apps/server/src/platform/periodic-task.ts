import { logError } from './log';

/** A task that runs at an interval, or sooner on request, and never twice at once. */
export class PeriodicTask {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> | null = null;
  private isDueAgain = false;
  private isStopped = false;

  constructor(
    private readonly intervalMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  /** The first call also starts the interval. */
  runNow(): void {
    if (this.isStopped) return;
    this.isDueAgain = this.running !== null;
    clearTimeout(this.timer);
    // Deferred, so that `running` is set even if the work calls `runNow` or throws at once.
    this.running ??= Promise.resolve()
      .then(this.work)
      .catch(logError)
      .then(() => {
        this.running = null;
        if (!this.isStopped) this.timer = setTimeout(() => this.runNow(), this.isDueAgain ? 0 : this.intervalMs);
      });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.running;
  }
}
