import type { LiveMatch } from '@crumbtrail/match';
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
import { Broadcast } from './broadcast';
import { FanOut } from './fan-out';
import { Gateway } from './gateway';
import { peerOf } from './socket.adapter';

@Gateway()
export class MatchesGateway {
  private readonly broadcasts = new WeakMap<LiveMatch, Broadcast>();

  constructor(
    private readonly matches: Matches,
    private readonly audience: Audience,
    private readonly witness: Witness,
    private readonly cluster: Cluster,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
    private readonly fanOut: FanOut,
  ) {}

  @SubscribeMessage('watch')
  watch(socket: WebSocket, data: unknown): void {
    const { match: id, after, legal = false, brief } = validate(clientFrames.watch, data, 'data');
    const peer = peerOf(socket);
    peer.inTurn(async () => {
      peer.makeRoomFor(`match ${id}`);
      const match = await this.matches.current(peer.user, id);
      const { log } = match;
      const seat = log.seatOf(peer.user?.id);
      if (seat === null) await this.fanOut.turn();
      const form = brief ? 'brief' : 'full';
      const stopNews = this.broadcastOf(match).add({ peer, seat, after, form, wantsLegal: legal });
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
    const request = validate(clientFrames.command, data, 'data');
    const { id, match } = request;
    const peer = peerOf(socket);
    const finish = peer.commands.begin();
    const begunAt = performance.now();
    let outcome = 'accepted';
    try {
      if (this.cluster.isDraining) throw nodeStopping();
      peer.send('ack', { id, match, seq: await this.matches.command(peer.user, match, () => request) });
      this.limits.framesBySocket.giveBack(peer.id);
    } catch (error) {
      const refused = asRefused(error);
      peer.refuse(request, refused);
      outcome = refused.code;
    } finally {
      finish();
      this.metrics.socketCommands.observe({ outcome }, (performance.now() - begunAt) / 1000);
    }
  }

  @SubscribeMessage('ping')
  ping(socket: WebSocket): void {
    peerOf(socket).send('pong', { now: Date.now() });
  }

  private broadcastOf(match: LiveMatch): Broadcast {
    const broadcast = this.broadcasts.get(match) ?? new Broadcast(match, this.fanOut);
    this.broadcasts.set(match, broadcast);
    return broadcast;
  }
}
