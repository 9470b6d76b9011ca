/** For a costly read that a crowd asks for. Those who ask during one share the next, so nobody gets what was read before they asked. */
export class SharedReads<Value> {
  private readonly running = new Map<string, Promise<Value>>();
  private readonly next = new Map<string, Promise<Value>>();

  constructor(private readonly readNow: (key: string) => Promise<Value>) {}

  read(key: string): Promise<Value> {
    const running = this.running.get(key);
    if (!running) return this.next.get(key) ?? this.start(key);
    const start = (): Promise<Value> => this.start(key);
    const next = this.next.get(key) ?? running.then(start, start);
    this.next.set(key, next);
    return next;
  }

  private start(key: string): Promise<Value> {
    const reading = this.readNow(key).finally(() => this.running.delete(key));
    this.next.delete(key);
    this.running.set(key, reading);
    return reading;
  }
}
