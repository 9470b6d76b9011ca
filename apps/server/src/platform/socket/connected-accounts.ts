import { Injectable } from '@nestjs/common';

/** The accounts that have a socket open on this node. */
@Injectable()
export class ConnectedAccounts {
  private readonly sockets = new Map<string, number>();
  private readonly listeners: ((userId: string) => void)[] = [];

  get count(): number {
    return this.sockets.size;
  }

  ids(): string[] {
    return [...this.sockets.keys()];
  }

  has(userId: string): boolean {
    return this.sockets.has(userId);
  }

  /** For when an account's first socket opens, or its last closes. */
  onChange(listener: (userId: string) => void): void {
    this.listeners.push(listener);
  }

  /** Returns a function to call once, when that socket closes. */
  hold(userId: string): () => void {
    this.add(userId, 1);
    return () => this.add(userId, -1);
  }

  private add(userId: string, change: number): void {
    const before = this.sockets.get(userId) ?? 0;
    const after = before + change;
    if (after > 0) this.sockets.set(userId, after);
    else this.sockets.delete(userId);
    if (before === 0 || after === 0) for (const listener of this.listeners) listener(userId);
  }
}
