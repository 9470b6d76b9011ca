import type { LiveMatch } from '@crumbtrail/match';
import type { ClientFrames } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Queues } from '../../platform/scheduling/queues';
import { FrameRouter } from '../../platform/socket/frame-router';
import type { Peer } from '../../platform/socket/peer';
import { Topics } from '../../platform/socket/topics';
import { ConnectionRecorder } from '../match-host/connection-recorder';
import { Audience } from './audience';
import { Broadcast } from './broadcast';
import { MatchesService } from './matches.service';

/** Streams a match's events to the sockets that watch it, and counts its spectators. */
@Injectable()
export class WatchFrames {
  private readonly broadcasts = new WeakMap<LiveMatch, Broadcast>();

  constructor(
    private readonly matches: MatchesService,
    private readonly audience: Audience,
    private readonly connections: ConnectionRecorder,
    private readonly queues: Queues,
    frames: FrameRouter,
    topics: Topics,
  ) {
    frames.on('watch', (peer, request): undefined => {
      peer.inTurn(() => this.watch(peer, request));
    });
    frames.on('unwatch', (peer, { match }): undefined => {
      peer.inTurn(() => peer.unwatch(`match ${match}`));
    });
    topics.register('audience', {
      idOf: ({ match }) => match,
      read: async (match, user) => {
        await matches.open(user, match);
        return { match, watching: audience.sizeOf(match) };
      },
    });
  }

  private async watch(peer: Peer, request: ClientFrames['watch']): Promise<void> {
    const { match: id, after, legal = false, brief, screenKey } = request;
    peer.makeRoomFor(`match ${id}`);
    const match = await this.matches.current(peer.user, id, screenKey);
    const { log } = match;
    const seat = log.seatOf(peer.user?.id);
    // Those who shared a read would all resume at once, so each waits for another turn.
    await this.queues.broadcasts.run(peer.sender, () => undefined);
    const form = brief ? 'brief' : 'full';
    const stopCommits = this.broadcastOf(match).add({ peer, seat, after, form, wantsLegal: legal });
    const leave =
      log.openPrompt &&
      (seat === null
        ? this.audience.join(log.header, peer.user?.id ?? peer)
        : this.connections.record(log, seat, peer));
    peer.watch(`match ${id}`, () => {
      stopCommits();
      leave?.();
    });
  }

  private broadcastOf(match: LiveMatch): Broadcast {
    const broadcast = this.broadcasts.get(match) ?? new Broadcast(match, this.queues.broadcasts);
    this.broadcasts.set(match, broadcast);
    return broadcast;
  }
}
