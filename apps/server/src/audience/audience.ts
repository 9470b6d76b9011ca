import type { MatchHeader } from '@crumbtrail/match';
import { Injectable } from '@nestjs/common';
import { Changes } from '../changes';

/** A crowd that arrives together is announced once. */
const GATHER_MS = 500;

/** Counts the spectators on this node. Someone who is signed in counts once, however many tabs they have open. */
@Injectable()
export class Audience {
  private readonly socketsByWatcher = new Map<string, Map<unknown, number>>();
  private readonly changed = new Set<string>();

  constructor(private readonly changes: Changes) {}

  sizeOf(matchId: string): number {
    return this.socketsByWatcher.get(matchId)?.size ?? 0;
  }

  /** `watcher` is anything that tells one from another. Returns the way to leave. */
  join(match: MatchHeader, watcher: unknown): () => void {
    this.count(match, watcher, 1);
    return () => this.count(match, watcher, -1);
  }

  private count({ id, visibility }: MatchHeader, watcher: unknown, change: 1 | -1): void {
    const watchers = this.socketsByWatcher.get(id) ?? new Map<unknown, number>();
    const sockets = (watchers.get(watcher) ?? 0) + change;
    if (sockets > 0) watchers.set(watcher, sockets);
    else watchers.delete(watcher);
    if (watchers.size > 0) this.socketsByWatcher.set(id, watchers);
    else this.socketsByWatcher.delete(id);

    if (this.changed.has(id)) return;
    this.changed.add(id);
    setTimeout(() => {
      this.changed.delete(id);
      this.changes.announce(`audience ${id}`);
      if (visibility === 'public') this.changes.announce('listings');
    }, GATHER_MS).unref();
  }
}
