import { EventEmitter } from 'node:events';
import type { ClientFrames } from '@crumbtrail/protocol';

/** What a socket can watch with a frame `watch-NAME`. */
export type TopicName = {
  [Event in keyof ClientFrames]: Event extends `watch-${infer Name}` ? Name : never;
}[keyof ClientFrames];

/** Something outside a match's log that can change: what sockets watch, and what the server's own parts do. */
export type Topic = TopicName | `${TopicName | 'sessions' | 'blocks'} ${string}` | 'listings' | 'results' | 'voids';

const GATHER_MS = 400;

/** Tells watchers on every node that something has changed, so that they read it again. */
export class Changes {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private readonly gathered = new Set<Topic>();
  private forward: (topic: Topic) => void = () => undefined;

  announce(topic: Topic): void {
    this.forward(topic);
    this.announceHere(topic);
  }

  /** For a topic that is costly to read and changes in bursts. A burst is announced as one change. */
  announceSoon(topic: Topic): void {
    if (this.gathered.has(topic)) return;
    this.gathered.add(topic);
    setTimeout(() => {
      this.gathered.delete(topic);
      this.announce(topic);
    }, GATHER_MS).unref();
  }

  /** Announces only on this node: for changes from other nodes, and those that each node detects itself. */
  announceHere(topic: Topic): void {
    if (this.isWatchedHere(topic)) this.emitter.emit(topic, {});
  }

  isWatchedHere(topic: Topic): boolean {
    return this.emitter.listenerCount(topic) > 0;
  }

  announceAllHere(): void {
    for (const topic of this.emitter.eventNames()) this.emitter.emit(topic, {});
  }

  /** Sets how announcements reach the other nodes. */
  forwardTo(forward: (topic: Topic) => void): void {
    this.forward = forward;
  }

  /** Announces `me` for each person among these seats. */
  announceTo(seats: readonly ({ readonly userId: string | null } | null)[]): void {
    for (const userId of new Set(seats.map((seat) => seat?.userId))) if (userId) this.announce(`me ${userId}`);
  }

  /** Every watcher of one change is given the same object. Returns an unsubscribe function. */
  watch(topic: Topic, watcher: (change: object) => void): () => void {
    this.emitter.on(topic, watcher);
    return () => this.emitter.off(topic, watcher);
  }
}
