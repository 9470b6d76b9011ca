import type { IncomingMessage } from 'node:http';
import { MAX_MESSAGE_BYTES, type User } from '@crumbtrail/protocol';
import type { INestApplication, WsMessageHandler } from '@nestjs/common';
import { WsAdapter } from '@nestjs/platform-ws';
import type { RawData, VerifyClientCallbackAsync, WebSocket, WebSocketServer } from 'ws';
import type { Identity } from '../accounts/identity';
import { endWithProblem } from '../http/problem.filter';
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
  private readonly callers = new WeakMap<IncomingMessage, User | null>();

  constructor(
    app: INestApplication,
    private readonly identity: Identity,
  ) {
    super(app);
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
      peers.set(socket, new Peer(socket, this.callers.get(request) ?? null));
    });
  }

  override bindMessageHandlers(socket: WebSocket, handlers: WsMessageHandler[]): void {
    const peer = peerOf(socket);
    socket.on('message', (raw) => {
      const frame = readFrame(raw);
      const handler = handlers.find(({ message }) => message === frame?.event);
      if (!frame) peer.send('error', { code: 'malformed', detail: 'A frame is JSON: {"event": name, "data": {…}}.' });
      else if (!handler) peer.send('error', { code: 'unknown-event', detail: 'There is no frame of that name.' });
      else void handler.callback(frame.data);
    });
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
