import { EventEmitter } from 'node:events';

/** Something outside a match's log that can be followed. */
export type Topic =
  | `${'table' | 'remarks' | 'chat' | 'audience' | 'audience-chat' | 'me' | 'sessions'} ${string}`
  | 'listings'
  | 'lobby'
  | 'results'
  | 'voids';

/** Tells this node's watchers that something has changed, so that they read it again. */
export class Changes {
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  announce(topic: Topic): void {
    this.emitter.emit(topic);
  }

  /** To each person among these seats. */
  announceTo(seats: readonly ({ readonly userId: string | null } | null)[]): void {
    for (const userId of new Set(seats.map((seat) => seat?.userId))) if (userId) this.announce(`me ${userId}`);
  }

  /** Returns the way to stop. */
  watch(topic: Topic, watcher: () => void): () => void {
    this.emitter.on(topic, watcher);
    return () => this.emitter.off(topic, watcher);
  }
}
