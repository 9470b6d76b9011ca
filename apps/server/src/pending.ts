/** Work under way, which a stopping node waits for. */
export class Pending {
  private count = 0;
  private readonly waiters = new Set<() => void>();

  get isUnderWay(): boolean {
    return this.count > 0;
  }

  /** Returns the way to say that it has ended, to be called once. */
  begin(): () => void {
    this.count++;
    return () => {
      if (--this.count === 0) for (const wake of this.waiters) wake();
    };
  }

  /** Resolves once none is under way, or its patience runs out. */
  finished(patienceMs: number): Promise<void> {
    if (this.count === 0) return Promise.resolve();
    return new Promise((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        this.waiters.delete(wake);
        resolve();
      };
      const timer = setTimeout(wake, patienceMs);
      this.waiters.add(wake);
    });
  }
}
