/** Named timers that each ring once. A name stays taken after ringing, until it is released or all are reset. */
export class Alarms {
  private readonly cancels = new Map<string, () => void>();

  setOnce(name: string, delayMs: number, ring: () => void): void {
    if (this.cancels.has(name)) return;
    let ringing: ReturnType<typeof setImmediate> | undefined;
    // After a stall Node runs its timers before it reads its sockets. An immediate lets what waits there go first.
    const timer = setTimeout(() => (ringing = setImmediate(ring)), Math.max(0, delayMs));
    this.cancels.set(name, () => {
      clearTimeout(timer);
      clearImmediate(ringing);
    });
  }

  has(name: string): boolean {
    return this.cancels.has(name);
  }

  release(name: string): void {
    this.cancels.get(name)?.();
    this.cancels.delete(name);
  }

  reset(): void {
    for (const name of this.cancels.keys()) this.release(name);
  }
}
