import type { IncomingMessage } from 'node:http';
import { MAX_MESSAGE_BYTES, SESSION_ENDED } from '@crumbtrail/protocol';
import type { INestApplication, WsMessageHandler } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { RawData, VerifyClientCallbackAsync, WebSocket, WebSocketServer } from 'ws';
import { Identity, type SessionUser } from '../accounts/identity';
import { Changes } from '../changes';
import { endWithProblem } from '../http/problem.filter';
import { Limits } from '../limits';
import { logFault } from '../log';
import { asRefused, Refused } from '../refused';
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

  constructor(app: INestApplication) {
    super(app);
    this.identity = app.get(Identity);
    this.changes = app.get(Changes);
    this.limits = app.get(Limits);
  }

  override create(port: number, options?: Record<string, unknown>): WebSocketServer {
    const verifyClient: VerifyClientCallbackAsync = ({ req }, accept) => {
      this.identity.socketCaller(req.headers).then(
        (caller) => {
          this.callers.set(req, caller);
          accept(true);
        },
        (error: unknown) => endWithProblem(req.socket, asRefused(error)),
      );
    };
    return super.create(port, { ...options, verifyClient, maxPayload: MAX_MESSAGE_BYTES }) as WebSocketServer;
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
      peers.set(socket, new Peer(socket, caller, this.limits.watchesBySocket));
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
      const frame = readFrame(raw);
      const handler = all.find(({ message }) => message === frame?.event);
      if (!frame) peer.send('error', { code: 'malformed', detail: 'A frame is JSON: {"event": name, "data": {…}}.' });
      else if (!handler) peer.send('error', { code: 'unknown-event', detail: 'There is no frame of that name.' });
      else void handler.callback(frame.data);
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

function readFrame(raw: RawData): { event: string; data: unknown } | null {
  try {
    const { event, data } = JSON.parse((raw as Buffer).toString()) as Record<string, unknown>;
    return typeof event === 'string' ? { event, data } : null;
  } catch {
    return null;
  }
}
