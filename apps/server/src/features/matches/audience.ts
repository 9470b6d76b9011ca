import type { MatchHeader } from '@crumbtrail/match';
import { Injectable } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import type { SharedAudience } from '../../platform/cluster/node-registry';
import type { NodeAudience } from '../../platform/cluster/node.store';

/** A crowd that arrives together is announced once. */
const GATHER_MS = 500;

/** A user's id, or an object that identifies one anonymous socket. */
type Watcher = string | object;

/** Counts the spectators on every node. Someone who is signed in counts once, however many tabs they have open. */
@Injectable()
export class Audience implements SharedAudience {
  version = 0;
  private readonly crowds = new Map<string, { isPublic: boolean; socketsByWatcher: Map<Watcher, number> }>();
  private elsewhere = new Map<string, { isPublic: boolean; users: Set<string>; strangers: number }>();
  /** Cached, since every spectator asks after each change. */
  private readonly sizes = new Map<string, number>();
  private readonly changed = new Set<string>();

  constructor(
    private readonly changes: Changes,
    cluster: Cluster,
  ) {
    cluster.shareAudience(this);
  }

  sizeOf(matchId: string): number {
    const here = this.crowds.get(matchId)?.socketsByWatcher;
    const away = this.elsewhere.get(matchId);
    if (!away) return here?.size ?? 0;
    const size = this.sizes.get(matchId) ?? new Set([...(here?.keys() ?? []), ...away.users]).size + away.strangers;
    this.sizes.set(matchId, size);
    return size;
  }

  /** Returns a function that removes the spectator. */
  join(match: MatchHeader, watcher: Watcher): () => void {
    this.count(match, watcher, 1);
    return () => this.count(match, watcher, -1);
  }

  here(): NodeAudience {
    return Object.fromEntries(
      [...this.crowds].map(([id, { isPublic, socketsByWatcher }]) => {
        const users = [...socketsByWatcher.keys()].filter((watcher) => typeof watcher === 'string');
        return [id, { isPublic, users, strangers: socketsByWatcher.size - users.length }];
      }),
    );
  }

  setElsewhere(audiences: readonly NodeAudience[]): void {
    const merged: typeof this.elsewhere = new Map();
    for (const [id, { isPublic, users, strangers }] of audiences.flatMap((audience) => Object.entries(audience))) {
      const crowd = merged.get(id) ?? { isPublic, users: new Set(), strangers: 0 };
      for (const user of users) crowd.users.add(user);
      crowd.strangers += strangers;
      merged.set(id, crowd);
    }
    const before = [...new Map([...this.elsewhere, ...merged])].map(([id, { isPublic }]) => ({
      id,
      isPublic,
      size: this.sizeOf(id),
    }));
    this.elsewhere = merged;
    this.sizes.clear();
    for (const { id, isPublic, size } of before) if (this.sizeOf(id) !== size) this.announce(id, isPublic);
  }

  private count({ id, visibility }: MatchHeader, watcher: Watcher, change: 1 | -1): void {
    const isPublic = visibility === 'public';
    const socketsByWatcher = this.crowds.get(id)?.socketsByWatcher ?? new Map<Watcher, number>();
    const sockets = (socketsByWatcher.get(watcher) ?? 0) + change;
    if (sockets > 0) socketsByWatcher.set(watcher, sockets);
    else socketsByWatcher.delete(watcher);
    if (socketsByWatcher.size > 0) this.crowds.set(id, { isPublic, socketsByWatcher });
    else this.crowds.delete(id);
    this.sizes.delete(id);
    this.version++;

    if (this.changed.has(id)) return;
    this.changed.add(id);
    setTimeout(() => {
      this.changed.delete(id);
      this.announce(id, isPublic);
    }, GATHER_MS).unref();
  }

  /** Other nodes learn of it from this one's heartbeat. */
  private announce(matchId: string, isPublic: boolean): void {
    this.changes.announceHere(`audience ${matchId}`);
    if (isPublic) this.changes.announceHere('listings');
  }
}
