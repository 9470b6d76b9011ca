import { Duplex } from 'node:stream';
import type { DatabaseThread } from './database-thread';

const TERMINATE = 'X';
/** Start-up (which begins with a zero byte), Query, Sync and Flush: the messages after which the driver awaits a reply. */
const ENDS_REQUEST = new Set(['\0', 'Q', 'S', 'H']);

/** Looks to the pg driver like a socket, and carries its wire protocol to the worker and back. */
export class WorkerSocket extends Duplex {
  private request: Buffer[] = [];

  /** Given an error, it refuses to connect. */
  constructor(private readonly peer: DatabaseThread | Error) {
    super();
  }

  connect(): void {
    process.nextTick(() => (this.peer instanceof Error ? this.destroy(this.peer) : this.emit('connect')));
  }

  setNoDelay(): this {
    return this;
  }

  ref(): this {
    return this;
  }

  unref(): this {
    return this;
  }

  override _read(): void {
    // Replies are pushed as they come.
  }

  /** The driver writes one message at a time. */
  override _write(message: Buffer, _encoding: BufferEncoding, done: (error?: Error) => void): void {
    if (this.peer instanceof Error) return done(this.peer);
    const type = message.toString('latin1', 0, 1);
    if (type === TERMINATE) this.push(null);
    else this.request.push(message);
    if (ENDS_REQUEST.has(type)) {
      this.peer.ask(new Uint8Array(Buffer.concat(this.request)), (reply) => {
        if (!this.destroyed) this.push(reply);
      });
      this.request = [];
    }
    done();
  }
}
