import { Duplex } from 'node:stream';
import type { Worker } from 'node:worker_threads';

const TERMINATE = 'X';
/** Start-up (which begins with a zero byte), Query, Sync and Flush: the messages after which the driver awaits a reply. */
const ENDS_REQUEST = new Set(['\0', 'Q', 'S', 'H']);

/** Looks to the pg driver like a socket, and carries its wire protocol to the worker and back. */
export class WorkerSocket extends Duplex {
  private request: Buffer[] = [];

  constructor(private readonly worker: Worker) {
    super();
    const onReply = (reply: Uint8Array): void => void this.push(reply);
    worker.on('message', onReply);
    this.once('close', () => worker.off('message', onReply));
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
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
  override _write(message: Buffer, _encoding: BufferEncoding, done: () => void): void {
    const type = message.toString('latin1', 0, 1);
    if (type === TERMINATE) this.push(null);
    else this.request.push(message);
    if (ENDS_REQUEST.has(type)) {
      this.worker.postMessage(new Uint8Array(Buffer.concat(this.request)));
      this.request = [];
    }
    done();
  }
}
