import type { LiveMatch } from '@crumbtrail/match';
import { clientFrames } from '@crumbtrail/protocol';
import { SubscribeMessage } from '@nestjs/websockets';
import type { WebSocket } from 'ws';
import { Audience } from '../audience/audience';
import { Matches } from '../matches/matches';
import { Witness } from '../matches/witness';
import { validate } from '../refused';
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
