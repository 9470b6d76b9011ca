/** Named timers that each ring once. A name stays taken after ringing, until it is released or all are reset. */
export class Alarms {
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  setOnce(name: string, delayMs: number, ring: () => void): void {
    if (!this.timers.has(name)) this.timers.set(name, setTimeout(ring, Math.max(0, delayMs)));
  }

  release(name: string): void {
    clearTimeout(this.timers.get(name));
    this.timers.delete(name);
  }

  reset(): void {
    for (const timer of this.timers.values()) clearTimeout(timer);
    this.timers.clear();
  }
}
