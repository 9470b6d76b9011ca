import { EventEmitter } from 'node:events';

/** Something outside a match's log that can be followed. */
export type Topic =
  | `${'table' | 'remarks' | 'chat' | 'audience' | 'audience-chat' | 'me' | 'sessions'} ${string}`
  | 'listings'
  | 'lobby'
  | 'results'
  | 'voids';

/** Runs the first read that it is given, and gives every later caller the same result. */
export type Share<Value> = (read: () => Promise<Value>) => Promise<Value>;

export const unshared = <Value>(read: () => Promise<Value>): Promise<Value> => read();

/** Tells watchers on every node that something has changed, so that they read it again. */
export class Changes {
  private readonly emitter = new EventEmitter().setMaxListeners(0);
  private forward: (topic: Topic) => void = () => undefined;

  announce(topic: Topic): void {
    this.forward(topic);
    this.announceHere(topic);
  }

  /** For what came from another node, or what each node works out for itself. */
  announceHere(topic: Topic): void {
    if (this.emitter.listenerCount(topic) > 0) this.emitter.emit(topic, {});
  }

  announceAllHere(): void {
    for (const topic of this.emitter.eventNames()) this.emitter.emit(topic, {});
  }

  /** Sets the way to the other nodes. */
  forwardTo(forward: (topic: Topic) => void): void {
    this.forward = forward;
  }

  /** To each person among these seats. */
  announceTo(seats: readonly ({ readonly userId: string | null } | null)[]): void {
    for (const userId of new Set(seats.map((seat) => seat?.userId))) if (userId) this.announce(`me ${userId}`);
  }

  /** All who hear of one change are given the same object. Returns the way to stop. */
  watch(topic: Topic, watcher: (change: object) => void): () => void {
    this.emitter.on(topic, watcher);
    return () => this.emitter.off(topic, watcher);
  }
}
