import { isDeepStrictEqual } from 'node:util';
import { MatchHost } from '@crumbtrail/match';
import type { Online, OnlinePlayer, User } from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Cluster } from '../../platform/cluster/cluster';
import { Limits } from '../../platform/limits';
import { PeriodicTask } from '../../platform/periodic-task';
import { Topics } from '../../platform/socket/topics';
import { OnlineStore, type Whereabouts } from './online.store';
import { Roster } from './roster';

const WATCH_INTERVAL_MS = 500;

/** A read of the roster is reused for longer as more are online, so that its share of a node's time stays the same. */
const REUSE = { beyondPeople: 100, msPerPerson: 1, longestMs: 5000 };

/** Who is online, on any node. */
@Injectable()
export class OnlineService implements OnModuleInit, OnModuleDestroy {
  private latest: { readonly roster: Promise<Roster>; readonly at: number } | null = null;
  private reuseMs = 0;
  /** The frame that this node's watchers have. Null while there are none. */
  private sent: Online | null = null;
  private readonly watching = new PeriodicTask(WATCH_INTERVAL_MS, () => this.announceIfChanged());

  constructor(
    private readonly store: OnlineStore,
    private readonly host: MatchHost,
    private readonly cluster: Cluster,
    private readonly changes: Changes,
    private readonly limits: Limits,
    topics: Topics,
  ) {
    topics.register('online', {
      // All watchers are given the same frame, so that one comparison tells whether any of them is behind.
      read: async () => (this.sent ??= (await this.roster()).frame),
    });
  }

  onModuleInit(): void {
    this.watching.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.watching.stop();
  }

  roster(): Promise<Roster> {
    const now = performance.now();
    if (!this.latest || now - this.latest.at >= this.reuseMs) this.latest = { roster: this.read(), at: now };
    return this.latest.roster;
  }

  /** Whether they hide or not. */
  isConnected(userId: string): Promise<boolean> {
    return this.store.isOnAny(this.cluster.liveNodes, userId);
  }

  isHidden(userId: string): Promise<boolean> {
    return this.store.isHidden(userId);
  }

  async setHidden({ id }: User, isHidden: boolean): Promise<void> {
    await this.limits.privacyChangesByUser.charge(id, () => this.store.setHidden(id, isHidden));
    this.changes.announce(`me ${id}`);
  }

  private async read(): Promise<Roster> {
    const everyone = await this.store.everyoneOn(this.cluster.liveNodes);
    this.reuseMs = Math.min((everyone.length - REUSE.beyondPeople) * REUSE.msPerPerson, REUSE.longestMs);
    return new Roster(everyone.map((person) => this.shown(person)));
  }

  private shown({ name, avatar, isQueued, match, gathering }: Whereabouts): OnlinePlayer {
    if (isQueued || gathering) return { name, avatar, activity: 'waiting', ...gathering };
    // Only the log says who has left or is out, and loading every live match to ask would cost too much.
    if (!match || this.host.peek(match.id)?.attendance.departures[match.seat])
      return { name, avatar, activity: 'idle' };
    const { tableId, game, isPublic } = match;
    return { name, avatar, activity: 'playing', ...(isPublic && { tableId, game }) };
  }

  /** Each node looks for itself: a killed node announces nothing, and a frame at each socket would betray those who hide. */
  private async announceIfChanged(): Promise<void> {
    if (!this.changes.isWatchedHere('online')) {
      this.sent = null;
      return;
    }
    const { frame } = await this.roster();
    if (isDeepStrictEqual(frame, this.sent)) return;
    this.sent = frame;
    this.changes.announceHere('online');
  }
}
