import type { IncomingMessage, Server } from 'node:http';
import { ANONYMOUS_SOCKET, MAX_MESSAGE_BYTES, NODE_STOPPING, SESSION_ENDED } from '@crumbtrail/protocol';
import { type BeforeApplicationShutdown, Injectable, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import { type WebSocket, WebSocketServer } from 'ws';
import { Authenticator, SESSION_USE_INTERVAL_MS, sessionKeyIn } from '../auth/authenticator';
import type { SessionUser } from '../auth/caller';
import { Changes } from '../changes';
import { Cluster } from '../cluster/cluster';
import { addressOf } from '../http/address';
import { endWithProblem } from '../http/problem.filter';
import { RequestHooks } from '../http/request-hooks';
import { Limits } from '../limits';
import { logDetail, logError } from '../log';
import { Metrics } from '../operations/metrics';
import { asRefused, nodeStopping, Refused } from '../refused';
import { Queues } from '../scheduling/queues';
import { ConnectedAccounts } from './connected-accounts';
import { FrameRouter } from './frame-router';
import { Peer } from './peer';

/**
 * Accepts WebSockets, authenticates them, and closes each when its session ends or the node stops. A socket closes only
 * once, so it is listened to with `on`: each `once` would take 400 bytes more.
 */
@Injectable()
export class SocketServer implements OnModuleInit, BeforeApplicationShutdown {
  private readonly peers = new Set<Peer>();
  private readonly callers = new WeakMap<IncomingMessage, SessionUser | null>();
  private readonly server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    perMessageDeflate: false,
    // Text that is not UTF-8 should get an error frame, where ws would close the socket.
    skipUTF8Validation: true,
    // Or one read from a socket could bring thousands of frames before anything else got a turn.
    allowSynchronousEvents: false,
    verifyClient: ({ req }: { req: IncomingMessage }, accept: (isAccepted: boolean) => void) => {
      this.authenticate(req).then(
        (caller) => {
          // Checked last, so that no socket opens after the others have been closed.
          if (this.cluster.isDraining) return endWithProblem(req.socket, nodeStopping());
          this.callers.set(req, caller);
          accept(true);
        },
        (error: unknown) => endWithProblem(req.socket, asRefused(error)),
      );
    },
  });

  constructor(
    private readonly http: HttpAdapterHost,
    private readonly authenticator: Authenticator,
    private readonly changes: Changes,
    private readonly limits: Limits,
    private readonly cluster: Cluster,
    private readonly hooks: RequestHooks,
    private readonly metrics: Metrics,
    private readonly frames: FrameRouter,
    private readonly queues: Queues,
    private readonly connected: ConnectedAccounts,
  ) {}

  onModuleInit(): void {
    this.server.on('wsClientError', (error, socket) =>
      endWithProblem(socket, new Refused('malformed', `${error.message}.`)),
    );
    (this.http.httpAdapter.getHttpServer() as Server).on('upgrade', (request, stream, head) => {
      if (!stream.destroyed) this.server.handleUpgrade(request, stream, head, (socket) => this.accept(socket, request));
    });
    this.cluster.onDrain(async () => {
      await Promise.all([...this.peers].map((peer) => peer.closeForShutdown()));
    });
  }

  /** Cuts off the clients that did not answer the close of the drain. */
  async beforeApplicationShutdown(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    for (const socket of this.server.clients) socket.terminate();
    await closed;
  }

  /** A connection counts against the limits from its upgrade until it closes, even if it never becomes a socket. */
  private authenticate(request: IncomingMessage): Promise<SessionUser | null> {
    const { socket, url = '' } = request;
    const headers = new URLSearchParams(url.split('?')[1]).has(ANONYMOUS_SOCKET) ? {} : request.headers;
    const releaseOnClose = (release: () => void): void =>
      socket.closed ? release() : void socket.on('close', release);
    const address = this.hooks.receive(request);
    return this.queues.requests.run({ address, lane: `upgrade ${sessionKeyIn(headers)}` }, async () => {
      this.limits.requestsByAddress.take(address);
      releaseOnClose(this.limits.socketsByAddress.hold(address));
      const caller = await this.authenticator.socketCaller(headers);
      if (caller) releaseOnClose(this.limits.socketsByUser.hold(caller.id));
      return caller;
    });
  }

  private accept(socket: WebSocket, request: IncomingMessage): void {
    const caller = this.callers.get(request) ?? null;
    const peer = new Peer(socket, request.socket, caller, addressOf(request), this.limits, this.queues);
    this.metrics.sockets.set(this.peers.add(peer).size);
    // An error here is the client's breach of the protocol, and ws has already closed the socket with its code.
    socket.on('error', () => undefined);
    socket.on('message', (raw) => peer.takeFrame(() => this.frames.route(peer, (raw as Buffer).toString())));
    socket.on('close', (code) => {
      this.peers.delete(peer);
      this.metrics.sockets.set(this.peers.size);
      const reason = peer.droppedFor;
      if (reason) this.metrics.droppedSockets.inc({ reason });
      logDetail('A socket closed', { code, ...(reason && { reason }) });
    });
    if (caller) socket.on('close', this.closeWithSession(peer, caller));
    if (caller?.account) socket.on('close', this.connected.hold(caller.id));
  }

  /** Signing out or a ban must also close a socket that is already open. Returns an unsubscribe function. */
  private closeWithSession(peer: Peer, { id, tokenHash }: SessionUser): () => void {
    // A lane of its own, so that a flood of watches cannot delay the check.
    const sender = { ...peer.sender, lane: `session ${id}` };
    let isQueued = false;
    const check = async (): Promise<void> => {
      isQueued = false;
      try {
        const caller = await this.authenticator.bySession(tokenHash);
        if (!caller || caller.sanctions.ban) peer.close(SESSION_ENDED, 'The session has ended');
      } catch (error) {
        logError(error);
        peer.close(NODE_STOPPING, 'The session cannot be checked');
      }
    };
    const queueCheck = (): void => {
      if (!isQueued) this.queues.requests.add(sender, check);
      isQueued = true;
    };
    // The session may have ended during the upgrade.
    queueCheck();
    // A check also notes the session's use, so that nobody who only keeps a socket open is taken for idle.
    const timer = setInterval(queueCheck, SESSION_USE_INTERVAL_MS).unref();
    const unwatch = this.changes.watch(`sessions ${id}`, queueCheck);
    return () => {
      clearInterval(timer);
      unwatch();
    };
  }
}
