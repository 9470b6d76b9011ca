import { logFault } from './log';

/** Work that runs now and then, or sooner when it is nudged, and never twice at once. */
export class Chore {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private running: Promise<void> | null = null;
  private wasNudged = false;
  private isStopped = false;

  constructor(
    private readonly intervalMs: number,
    private readonly work: () => Promise<void>,
  ) {}

  /** Also starts it. */
  nudge(): void {
    if (this.isStopped) return;
    this.wasNudged = this.running !== null;
    clearTimeout(this.timer);
    // Begun a moment later, so that work which nudges or throws at once finds itself running.
    this.running ??= Promise.resolve()
      .then(this.work)
      .catch(logFault)
      .then(() => {
        this.running = null;
        if (!this.isStopped) this.timer = setTimeout(() => this.nudge(), this.wasNudged ? 0 : this.intervalMs);
      });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    clearTimeout(this.timer);
    await this.running;
  }
}
