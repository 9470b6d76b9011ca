import { type ClientFrames, type Frame, NODE_STOPPING, type ServerFrames } from '@crumbtrail/protocol';

/** What a browser's WebSocket and the one from `ws` have in common. */
export type SocketLike = Pick<
  WebSocket,
  'readyState' | 'send' | 'close' | 'onopen' | 'onmessage' | 'onclose' | 'onerror'
>;

interface Listener {
  /** Called at once if the socket is open, and again after every reconnection. */
  readonly onOpen?: () => void;
  /** Not called for a move to another node, unless that takes long. */
  readonly onDrop?: () => void;
  readonly onFrame?: (frame: Frame<ServerFrames>) => void;
}

/** `WebSocket.OPEN`, which Node 20 lacks. */
const OPEN = 1;
const PING_INTERVAL_MS = 3000;
/** A link can die without closing, as when a phone sleeps or changes network. */
const SILENT_PINGS_ALLOWED = 2;
const RETRY_MS = { first: 200, longest: 2000 };
/** A proxy may send a socket back to the node that is stopping, so a move tries often. */
const MOVE = { retryMs: 100, unnoticedMs: 2000 };
const CLOCK_SAMPLES = 8;
/** A frame that seems later than this was not delayed: the server's clock has been set back. */
const CLOCK_STEP_MS = 10_000;

/** A socket that reconnects by itself, and estimates the server's time. */
export class Connection {
  private socket: SocketLike | null = null;
  private isOpen = false;
  private silentPings = 0;
  private retryMs = RETRY_MS.first;
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** Set during a move to another node. It reports a drop if the move takes long enough to notice. */
  private moving: ReturnType<typeof setTimeout> | undefined;
  private clockOffsets: number[] = [];
  private readonly listeners = new Set<Listener>();
  private readonly pinger = setInterval(() => this.ping(), PING_INTERVAL_MS);

  constructor(private readonly openSocket: () => SocketLike) {
    this.connect();
  }

  listen(listener: Listener): () => void {
    this.listeners.add(listener);
    if (this.isOpen) listener.onOpen?.();
    return () => this.listeners.delete(listener);
  }

  /** Dropped while the socket is down: a listener sends again from `onOpen`. */
  send<Event extends keyof ClientFrames>(event: Event, data: ClientFrames[Event]): void {
    if (this.isOpen) this.socket?.send(JSON.stringify({ event, data }));
  }

  /**
   * The server's time, estimated from the least delayed recent frame. The device's wall clock may be wrong, and is not
   * read.
   */
  serverNow(): number {
    return performance.now() + Math.max(...this.clockOffsets);
  }

  /** Learns the server's time from a frame, which came at that `performance.now()`. */
  sampleClock({ data }: Frame<ServerFrames>, arrivedAt: number): void {
    if (!('now' in data)) return;
    const offset = data.now - arrivedAt;
    const plausible = this.clockOffsets.filter((earlier) => earlier < offset + CLOCK_STEP_MS);
    this.clockOffsets = [...plausible, offset].slice(-CLOCK_SAMPLES);
  }

  close(): void {
    clearInterval(this.pinger);
    clearTimeout(this.retry);
    this.endMove();
    this.abandonSocket();
  }

  private connect(): void {
    const socket = this.openSocket();
    this.socket = socket;
    this.silentPings = 0;
    const open = (): void => {
      this.isOpen = true;
      this.retryMs = RETRY_MS.first;
      this.endMove();
      for (const listener of [...this.listeners]) listener.onOpen?.();
    };
    socket.onopen = open;
    socket.onmessage = ({ data }) => this.receive(JSON.parse(String(data)) as Frame<ServerFrames>);
    socket.onclose = ({ code }) => (code === NODE_STOPPING ? this.move() : this.reconnect());
    socket.onerror = () => undefined;
    // A page may hand over a socket that it opened earlier.
    if (socket.readyState === OPEN) open();
  }

  private receive(frame: Frame<ServerFrames>): void {
    this.silentPings = 0;
    this.sampleClock(frame, performance.now());
    for (const listener of [...this.listeners]) listener.onFrame?.(frame);
  }

  private ping(): void {
    if (!this.socket) return;
    if (++this.silentPings > SILENT_PINGS_ALLOWED) this.reconnect();
    else this.send('ping', {});
  }

  private move(): void {
    this.abandonSocket();
    this.moving = setTimeout(() => {
      this.endMove();
      this.announceDrop();
    }, MOVE.unnoticedMs);
    this.connect();
  }

  private endMove(): void {
    clearTimeout(this.moving);
    this.moving = undefined;
  }

  private announceDrop(): void {
    for (const listener of [...this.listeners]) listener.onDrop?.();
  }

  private reconnect(): void {
    this.abandonSocket();
    if (this.moving !== undefined) {
      this.retry = setTimeout(() => this.connect(), MOVE.retryMs * (0.5 + Math.random()));
      return;
    }
    this.announceDrop();
    this.retry = setTimeout(() => this.connect(), this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
  }

  private abandonSocket(): void {
    const { socket } = this;
    this.socket = null;
    this.isOpen = false;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
}
