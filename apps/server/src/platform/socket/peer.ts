import type { Writable } from 'node:stream';
import { NODE_STOPPING, type ServerFrames, type User } from '@crumbtrail/protocol';
import type { WebSocket } from 'ws';
import { newId } from '../ids';
import { InFlight } from '../in-flight';
import type { Limits } from '../limits';
import { asRefused, Refused } from '../refused';
import type { Sender } from '../scheduling/fair-queue';
import type { Queues } from '../scheduling/queues';
import { Inbox } from './inbox';
import { type Wire, wireOf } from './wire';

/** A reader this far behind is dropped. It can reconnect and resume from its last `seq`. */
const MAX_UNSENT_BYTES = 4 * 1024 * 1024;
const MAX_UNANSWERED_PINGS = 200;
const HEARTBEAT_MS = 30_000;
/** How long a stopping node waits for a socket's commands to be answered, and then for its closing handshake. */
const SHUTDOWN_WAIT_MS = { commands: 5000, goodbye: 1000 };

/** One open socket: who it is, and what it watches. */
export class Peer {
  readonly id = newId();
  readonly commands = new InFlight();
  /** All of one user's sockets share their turns, as do those of an address that are not signed in. */
  readonly sender: Sender;
  /** Why we cut it off, if we did. */
  droppedFor: 'slow-reader' | 'silence' | null = null;
  /** Whether we closed it, and told its client to connect again. */
  isSentAway = false;
  private readonly watches = new Map<string, () => void>();
  /** Null while none is unanswered. A map that lived long would leave garbage in the old generation at every ping. */
  private pings: Map<string, (isAnswered: boolean) => void> | null = null;
  private readonly inbox: Inbox;
  /** Whether the server closed it. Frames from a socket that its client closed are still handled. */
  private isSilenced = false;

  constructor(
    private readonly socket: WebSocket,
    /** What the socket runs over. With no compression ws holds nothing back, so its writes and ours stay in order. */
    private readonly stream: Writable,
    readonly user: User | null,
    address: string,
    private readonly limits: Limits,
    queues: Queues,
  ) {
    this.sender = { address, lane: user?.id ?? '' };
    this.inbox = new Inbox(socket, queues, this.sender);
    let isAlive = true;
    const heartbeat = setInterval(() => {
      if (!isAlive) return this.drop('silence');
      isAlive = false;
      socket.ping();
    }, HEARTBEAT_MS);
    socket.on('pong', (data) => {
      isAlive = true;
      this.endPing(data.toString(), true);
    });
    // ws answers each of these by itself, to a client that may not be reading.
    socket.on('ping', () => this.dropIfBehind());
    socket.on('close', () => {
      clearInterval(heartbeat);
      for (const key of this.watches.keys()) this.unwatch(key);
      for (const ping of this.pings?.keys() ?? []) this.endPing(ping, false);
    });
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  send<Event extends keyof ServerFrames>(event: Event, data: ServerFrames[Event]): void {
    this.write(wireOf(event, data));
  }

  write(wire: Wire): void {
    this.dropIfBehind();
    if (!this.isOpen) return;
    const { stream } = this;
    // A command's answer follows its events at once, and one packet can carry both.
    if (this.commands.isBusy && !stream.writableCorked) {
      stream.cork();
      process.nextTick(uncork, stream);
    }
    stream.write(wire);
  }

  sendError(error: unknown, topic?: string): void {
    const { code, message, details } = asRefused(error);
    this.send('error', { code, detail: message, topic, retryAfterMs: details.retryAfterMs, reason: details.reason });
  }

  refuse({ id, match }: { id: string; match: string }, { code, message, details }: Refused): void {
    this.send('refused', { id, match, code, detail: message, ...details });
  }

  /** Closes the socket once its commands are answered, with a code that tells the client to reconnect. */
  async closeForShutdown(): Promise<void> {
    await this.commands.finished(SHUTDOWN_WAIT_MS.commands);
    if (!this.isOpen) return;
    const goodbye = new InFlight();
    this.socket.once('close', goodbye.begin());
    this.close(NODE_STOPPING, 'This node is stopping');
    await goodbye.finished(SHUTDOWN_WAIT_MS.goodbye);
  }

  close(code: number, reason: string): void {
    this.isSentAway = code === NODE_STOPPING;
    this.isSilenced = true;
    this.socket.close(code, reason);
  }

  /** In milliseconds, or null if the socket closes first. The ping is random, so it cannot be answered in advance. */
  roundTrip(): Promise<number | null> {
    if (!this.isOpen) return Promise.resolve(null);
    const ping = newId();
    const sentAt = performance.now();
    const pings = (this.pings ??= new Map<string, (isAnswered: boolean) => void>());
    const [oldest = ''] = pings.keys();
    if (pings.size >= MAX_UNANSWERED_PINGS) this.endPing(oldest, false);
    this.socket.ping(ping);
    return new Promise((resolve) =>
      pings.set(ping, (isAnswered) => resolve(isAnswered ? Math.round(performance.now() - sentAt) : null)),
    );
  }

  /** Reads a frame in its sender's turn. */
  takeFrame(read: () => Promise<void> | undefined): void {
    this.inbox.addFrame(() => (this.isSilenced ? undefined : read()));
  }

  /** Watching and unwatching go one at a time, so that one cannot overtake the other. Commands never wait here. */
  inTurn(task: () => Promise<void> | void): void {
    if (!this.isOpen) return;
    const reader = { ...this.sender, budget: this.limits.readingTime };
    this.inbox.addTask(
      reader,
      () => (this.isOpen ? task() : undefined),
      (error) => this.sendError(error),
    );
  }

  isWatching(key: string): boolean {
    return this.watches.has(key);
  }

  /** Ends any watch of the same thing, and throws if there is still no room for another. */
  makeRoomFor(key: string): void {
    this.unwatch(key);
    const most = this.limits.watchesBySocket;
    if (this.watches.size >= most)
      throw new Refused('rate-limited', `A socket may watch at most ${most} things at once.`);
  }

  watch(key: string, stop: () => void): void {
    this.unwatch(key);
    if (this.isOpen) this.watches.set(key, stop);
    else stop();
  }

  unwatch(key: string): void {
    this.watches.get(key)?.();
    this.watches.delete(key);
  }

  private dropIfBehind(): void {
    if (this.isOpen && this.socket.bufferedAmount > MAX_UNSENT_BYTES) this.drop('slow-reader');
  }

  private drop(reason: Peer['droppedFor']): void {
    this.droppedFor = reason;
    this.isSilenced = true;
    this.socket.terminate();
  }

  private endPing(ping: string, isAnswered: boolean): void {
    this.pings?.get(ping)?.(isAnswered);
    this.pings?.delete(ping);
    if (this.pings?.size === 0) this.pings = null;
  }
}

function uncork(stream: Writable): void {
  stream.uncork();
}
