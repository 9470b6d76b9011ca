/** Named one-shot timers. A name stays taken after its timer fires, until it is released or all are reset. */
export class Alarms {
  private readonly timers = new Map<string, ReturnType<typeof setTimeout>>();

  setOnce(name: string, delayMs: number, ring: () => void): void {
    if (this.timers.has(name)) return;
    this.timers.set(name, setTimeout(ring, Math.max(0, delayMs)));
  }

  has(name: string): boolean {
    return this.timers.has(name);
  }

  release(name: string): void {
    clearTimeout(this.timers.get(name));
    this.timers.delete(name);
  }

  reset(): void {
    for (const name of this.timers.keys()) this.release(name);
  }
}
