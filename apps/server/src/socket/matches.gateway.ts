import { clientFrames } from '@crumbtrail/protocol';
import { SubscribeMessage } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { Audience } from '../audience/audience';
import { Cluster } from '../cluster/cluster';
import { Limits } from '../limits';
import { Matches } from '../matches/matches';
import { Witness } from '../matches/witness';
import { Metrics } from '../operations/metrics';
import { asRefused, nodeStopping, validate } from '../refused';
import { Gateway } from './gateway';
import { peerOf } from './socket.adapter';

@Gateway()
export class MatchesGateway {
  constructor(
    private readonly matches: Matches,
    private readonly audience: Audience,
    private readonly witness: Witness,
    private readonly cluster: Cluster,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
  ) {}

  @SubscribeMessage('watch')
  watch(socket: WebSocket, data: unknown): void {
    const { match: id, after, legal } = validate(clientFrames.watch, data, 'data');
    const peer = peerOf(socket);
    peer.inTurn(async () => {
      peer.makeRoomFor(`match ${id}`);
      const match = await this.matches.current(peer.user, id);
      const { log } = match;
      const seat = log.seatOf(peer.user?.id);
      let sentSeq = after;
      const sendNews = (): void => {
        const frame = { match: id, events: log.eventsAfter(sentSeq, seat), prompt: log.prompt, now: Date.now() };
        sentSeq = Math.max(sentSeq, log.seq);
        peer.send('events', legal ? { ...frame, legal: log.legal(seat) } : frame);
      };
      sendNews();
      const stopNews = match.watch(sendNews);
      const leave =
        log.question &&
        (seat === null ? this.audience.join(log.header, peer.user?.id ?? peer) : this.witness.attend(log, seat, peer));
      peer.watch(`match ${id}`, () => {
        stopNews();
        leave?.();
      });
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
    const finish = peer.commands.begin();
    const stopTimer = this.metrics.socketCommands.startTimer();
    try {
      if (this.cluster.isDraining) throw nodeStopping();
      peer.send('ack', { id: request.id, match, seq: await this.matches.command(peer.user, match, () => request) });
      this.limits.framesBySocket.giveBack(peer.id);
      stopTimer({ outcome: 'accepted' });
    } catch (error) {
      const refused = asRefused(error);
      peer.refuse({ id: request.id, match }, refused);
      stopTimer({ outcome: refused.code });
    } finally {
      finish();
    }
  }

  @SubscribeMessage('ping')
  ping(socket: WebSocket): void {
    peerOf(socket).send('pong', { now: Date.now() });
  }
}
