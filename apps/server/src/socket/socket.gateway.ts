import { clientFrames, SOCKET_PATH } from '@crumbtrail/protocol';
import { type ArgumentsHost, Catch, UseFilters, type WsExceptionFilter } from '@nestjs/common';
import { SubscribeMessage, WebSocketGateway } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { Changes, type Topic } from '../changes';
import { Limits } from '../limits';
import { Matches } from '../matches/matches';
import { asRefused, Refused, validate } from '../refused';
import { Remarks } from '../remarks/remarks';
import { Tables } from '../tables/tables';
import type { Peer } from './peer';
import { peerOf } from './socket.adapter';

@Catch()
class ErrorFrameFilter implements WsExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    peerOf(host.switchToWs().getClient<WebSocket>()).sendError(error);
  }
}

// Text that is not UTF-8 should get an error frame, where ws would close the socket.
@WebSocketGateway({ path: SOCKET_PATH, skipUTF8Validation: true })
@UseFilters(new ErrorFrameFilter())
export class SocketGateway {
  constructor(
    private readonly matches: Matches,
    private readonly tables: Tables,
    private readonly remarks: Remarks,
    private readonly limits: Limits,
    private readonly changes: Changes,
  ) {}

  @SubscribeMessage('watch')
  watch(socket: WebSocket, data: unknown): void {
    const { match: id, after, legal } = validate(clientFrames.watch, data, 'data');
    const peer = peerOf(socket);
    peer.inTurn(async () => {
      this.makeRoom(peer, `match ${id}`);
      const match = await this.matches.current(id);
      const { log } = match;
      const seat = log.seatOf(peer.user?.id);
      let sentSeq = after;
      const sendNews = (): void => {
        const frame = { match: id, events: log.eventsAfter(sentSeq, seat), prompt: log.prompt, now: Date.now() };
        sentSeq = Math.max(sentSeq, log.seq);
        peer.send('events', legal ? { ...frame, legal: log.legal(seat) } : frame);
      };
      sendNews();
      peer.watch(`match ${id}`, match.watch(sendNews));
    });
  }

  @SubscribeMessage('unwatch')
  unwatch(socket: WebSocket, data: unknown): void {
    const { match } = validate(clientFrames.unwatch, data, 'data');
    const peer = peerOf(socket);
    peer.inTurn(() => peer.unwatch(`match ${match}`));
  }

  @SubscribeMessage('command')
  async command(socket: WebSocket, data: unknown): Promise<void> {
    const { match, ...request } = validate(clientFrames.command, data, 'data');
    const peer = peerOf(socket);
    try {
      peer.send('ack', { id: request.id, match, seq: await this.matches.command(peer.user, match, () => request) });
    } catch (error) {
      const { code, message, details } = asRefused(error);
      peer.send('refused', { id: request.id, match, code, detail: message, ...details });
    }
  }

  @SubscribeMessage('watch-table')
  watchTable(socket: WebSocket, data: unknown): void {
    const { table: id } = validate(clientFrames['watch-table'], data, 'data');
    const peer = peerOf(socket);
    this.follow(peer, `table ${id}`, async () => peer.send('table', await this.tables.read(peer.user, id)));
  }

  @SubscribeMessage('unwatch-table')
  unwatchTable(socket: WebSocket, data: unknown): void {
    const { table } = validate(clientFrames['unwatch-table'], data, 'data');
    const peer = peerOf(socket);
    peer.inTurn(() => peer.unwatch(`table ${table}`));
  }

  @SubscribeMessage('watch-remarks')
  watchRemarks(socket: WebSocket, data: unknown): void {
    const { match } = validate(clientFrames['watch-remarks'], data, 'data');
    const peer = peerOf(socket);
    this.follow(peer, `remarks ${match}`, async () =>
      peer.send('remarks', { match, remarks: await this.remarks.read(match) }),
    );
  }

  @SubscribeMessage('unwatch-remarks')
  unwatchRemarks(socket: WebSocket, data: unknown): void {
    const { match } = validate(clientFrames['unwatch-remarks'], data, 'data');
    const peer = peerOf(socket);
    peer.inTurn(() => peer.unwatch(`remarks ${match}`));
  }

  @SubscribeMessage('ping')
  ping(socket: WebSocket): void {
    peerOf(socket).send('pong', { now: Date.now() });
  }

  /** Sends now, and again after each change. */
  private follow(peer: Peer, topic: Topic, send: () => Promise<void>): void {
    peer.inTurn(async () => {
      this.makeRoom(peer, topic);
      // Watch first, so that no change falls between the read and the watch.
      peer.watch(
        topic,
        this.changes.watch(topic, () => peer.inTurn(send)),
      );
      await send().catch((error: unknown) => {
        peer.unwatch(topic);
        throw error;
      });
    });
  }

  private makeRoom(peer: Peer, key: string): void {
    peer.unwatch(key);
    if (peer.watchCount >= this.limits.watchesBySocket) {
      throw new Refused('rate-limited', `A socket may watch at most ${this.limits.watchesBySocket} things at once.`);
    }
  }
}
