import type { ClientFrames } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Cluster } from '../../platform/cluster/cluster';
import { Limits } from '../../platform/limits';
import { Metrics } from '../../platform/operations/metrics';
import { asRefused, nodeStopping } from '../../platform/refused';
import { FrameRouter } from '../../platform/socket/frame-router';
import type { Peer } from '../../platform/socket/peer';
import { MatchesService } from './matches.service';

/** Answers the `command` frame. */
@Injectable()
export class CommandFrame {
  constructor(
    private readonly matches: MatchesService,
    private readonly cluster: Cluster,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
    frames: FrameRouter,
  ) {
    frames.on('command', (peer, request) => this.answer(peer, request));
  }

  private async answer(peer: Peer, request: ClientFrames['command']): Promise<void> {
    const { id, match } = request;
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
}
