import { logError } from './log';

/** A node that is off duty still runs one time in so many, in case the one on duty is stuck. */
const OFF_DUTY_INTERVALS = 10;

/** A task that runs at an interval, or sooner on request, and never twice at once. */
export class PeriodicTask {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> | null = null;
  private isDueAgain = false;
  private isStopped = false;

  constructor(
    private readonly intervalMs: number,
    private readonly work: () => Promise<void>,
    /** For work that any node finds in the database, and that one node can do for all. */
    private readonly duty: { readonly isOnDuty: boolean } = { isOnDuty: true },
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
        if (this.isStopped) return;
        if (this.isDueAgain) this.timer = setTimeout(() => this.runNow(), 0);
        else this.rest(1);
      });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.running;
  }

  private rest(intervals: number): void {
    this.timer = setTimeout(() => {
      if (this.duty.isOnDuty || intervals >= OFF_DUTY_INTERVALS) this.runNow();
      else this.rest(intervals + 1);
    }, this.intervalMs);
  }
}
