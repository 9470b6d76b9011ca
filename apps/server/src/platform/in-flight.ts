/** Counts work in progress, so that a stopping node can wait for it. */
export class InFlight {
  private count = 0;
  private readonly waiters = new Set<() => void>();

  get isBusy(): boolean {
    return this.count > 0;
  }

  /** Returns a function to call once, when the work ends. */
  begin(): () => void {
    this.count++;
    return () => {
      if (--this.count === 0) for (const wake of this.waiters) wake();
    };
  }

  /** Resolves once no work is in progress, or after the timeout. */
  finished(timeoutMs: number): Promise<void> {
    if (this.count === 0) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiters.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, timeoutMs);
      this.waiters.add(wake);
    });
  }
}
