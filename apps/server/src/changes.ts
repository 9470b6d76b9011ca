import { EventEmitter } from 'node:events';

/** Something outside a match's log that a socket can follow. */
export type Topic = `table ${string}` | `remarks ${string}`;

/** Tells this node's watchers that something has changed, so that they read it again. */
export class Changes {
  private readonly emitter = new EventEmitter().setMaxListeners(0);

  announce(topic: Topic): void {
    this.emitter.emit(topic);
  }

  /** Returns the way to stop. */
  watch(topic: Topic, watcher: () => void): () => void {
    this.emitter.on(topic, watcher);
    return () => this.emitter.off(topic, watcher);
  }
}
