import type { IncomingMessage } from 'node:http';
import { clientFrames, MAX_MESSAGE_BYTES, SESSION_ENDED } from '@crumbtrail/protocol';
import type { INestApplication, WsMessageHandler } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { RawData, VerifyClientCallbackAsync, WebSocket, WebSocketServer } from 'ws';
import { Identity, type SessionUser } from '../accounts/identity';
import { Changes } from '../changes';
import { Cluster } from '../cluster/cluster';
import { Door } from '../http/door';
import { endWithProblem } from '../http/problem.filter';
import { Limits } from '../limits';
import { logDetail, logFault } from '../log';
import { Metrics } from '../operations/metrics';
import { asRefused, nodeStopping, readJson, Refused } from '../refused';
import { Commands } from './commands';
import { Peer } from './peer';

const peers = new WeakMap<WebSocket, Peer>();

export function peerOf(socket: WebSocket): Peer {
  const peer = peers.get(socket);
  if (!peer) throw new Error('A socket was used before its upgrade ended');
  return peer;
}

/** Nest's own adapter signs nobody in, and answers a frame that it cannot read with silence. */
export class SocketAdapter extends WsAdapter {
  private readonly callers = new WeakMap<IncomingMessage, SessionUser | null>();
  private readonly handlers = new WeakMap<WebSocket, WsMessageHandler[]>();
  private readonly identity: Identity;
  private readonly changes: Changes;
  private readonly limits: Limits;
  private readonly cluster: Cluster;
  private readonly door: Door;
  private readonly metrics: Metrics;
  private readonly commands: Commands;
  private readonly open = new Set<Peer>();

  constructor(app: INestApplication) {
    super(app);
    this.identity = app.get(Identity);
    this.changes = app.get(Changes);
    this.limits = app.get(Limits);
    this.cluster = app.get(Cluster);
    this.door = app.get(Door);
    this.metrics = app.get(Metrics);
    this.commands = app.get(Commands);
    this.cluster.onDrain(async () => {
      await Promise.all([...this.open].map((peer) => peer.moveOn()));
    });
  }

  override create(port: number, options?: Record<string, unknown>): WebSocketServer {
    const verifyClient: VerifyClientCallbackAsync = ({ req }, accept) => {
      this.admit(req).then(
        (caller) => {
          // Asked last, so that no socket opens after the others have been sent away.
          if (this.cluster.isDraining) return endWithProblem(req.socket, nodeStopping());
          this.callers.set(req, caller);
          accept(true);
        },
        (error: unknown) => endWithProblem(req.socket, asRefused(error)),
      );
    };
    return super.create(port, {
      ...options,
      verifyClient,
      maxPayload: MAX_MESSAGE_BYTES,
      perMessageDeflate: false,
    }) as WebSocketServer;
  }

  override bindErrorHandler(server: WebSocketServer): WebSocketServer {
    server.on('error', logFault);
    server.on('wsClientError', (error, socket) =>
      endWithProblem(socket, new Refused('malformed', `${error.message}.`)),
    );
    return server.on('connection', (socket, request) => {
      // An error here is the client's breach of the protocol, and ws has already closed the socket with its code.
      socket.on('error', () => undefined);
      const caller = this.callers.get(request) ?? null;
      this.keep(socket, new Peer(socket, request.socket, caller, this.limits));
      if (caller) this.closeWithSession(socket, caller);
    });
  }

  /** Called for each gateway. The first call starts the listening, and every call adds its handlers. */
  override bindMessageHandlers(socket: WebSocket, handlers: WsMessageHandler[]): void {
    const known = this.handlers.get(socket);
    if (known) return void known.push(...handlers);
    const all = [...handlers];
    this.handlers.set(socket, all);
    const peer = peerOf(socket);
    socket.on('message', (raw) => {
      if (!peer.isOpen) return;
      this.metrics.frames.inc();
      const frame = readFrame(raw);
      try {
        this.limits.framesBySocket.take(peer.id);
      } catch (error) {
        return refuseFrame(peer, frame, asRefused(error));
      }
      if (frame instanceof Refused) return peer.sendError(frame);
      if (frame.event === 'command') return this.commands.take(peer, frame.data);
      const handler = all.find(({ message }) => message === frame.event);
      if (handler) void handler.callback(frame.data);
      else peer.send('error', { code: 'unknown-event', detail: 'There is no frame of that name.' });
    });
  }

  /** A connection counts from its upgrade until it closes, whether or not it ever becomes a socket. */
  private async admit(request: IncomingMessage): Promise<SessionUser | null> {
    const { socket, headers } = request;
    const releaseOnClose = (release: () => void): void =>
      socket.closed ? release() : void socket.once('close', release);
    const address = this.door.receive(request);
    this.limits.requestsByAddress.take(address);
    releaseOnClose(this.limits.socketsByAddress.hold(address));
    const caller = await this.identity.socketCaller(headers);
    if (caller) releaseOnClose(this.limits.socketsByUser.hold(caller.id));
    return caller;
  }

  private keep(socket: WebSocket, peer: Peer): void {
    peers.set(socket, peer);
    this.metrics.sockets.set(this.open.add(peer).size);
    socket.once('close', (code) => {
      this.open.delete(peer);
      this.metrics.sockets.set(this.open.size);
      const reason = peer.droppedFor;
      if (reason) this.metrics.droppedSockets.inc({ reason });
      logDetail('A socket closed', { code, ...(reason && { reason }) });
    });
  }

  /** Signing out or a ban must also silence a socket that is already open. In doubt it closes, and can be opened again. */
  private closeWithSession(socket: WebSocket, { id, tokenHash }: SessionUser): void {
    const check = async (): Promise<void> => {
      const caller = await this.identity.bySession(tokenHash).catch(() => null);
      if (!caller || caller.sanctions.ban) socket.close(SESSION_ENDED, 'The session has ended');
    };
    socket.once(
      'close',
      this.changes.watch(`sessions ${id}`, () => void check()),
    );
    // It may have ended while the upgrade was under way.
    void check();
  }
}

type ReadFrame = { readonly event: string; readonly data: unknown } | Refused;

function readFrame(raw: RawData): ReadFrame {
  try {
    const { event, data } = (readJson((raw as Buffer).toString(), 'The frame') ?? {}) as Record<string, unknown>;
    if (typeof event === 'string') return { event, data };
    return new Refused('malformed', 'A frame is JSON: {"event": name, "data": {…}}.');
  } catch (error) {
    return asRefused(error);
  }
}

/** The sender of a command waits for an answer with its id. */
function refuseFrame(peer: Peer, frame: ReadFrame, refused: Refused): void {
  const isCommand = !(frame instanceof Refused) && frame.event === 'command';
  const command = isCommand ? clientFrames.command.safeParse(frame.data).data : undefined;
  if (command) peer.refuse(command, refused);
  else peer.sendError(refused);
}
