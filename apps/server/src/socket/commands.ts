import { clientFrames, type ClientFrames } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Cluster } from '../cluster/cluster';
import { Limits } from '../limits';
import { Matches } from '../matches/matches';
import { Metrics } from '../operations/metrics';
import { asRefused, nodeStopping, validate } from '../refused';
import type { Peer } from './peer';

/** Answers the `command` frame. It is no gateway, since Nest wraps each call of a gateway in a dozen promises. */
@Injectable()
export class Commands {
  constructor(
    private readonly matches: Matches,
    private readonly cluster: Cluster,
    private readonly limits: Limits,
    private readonly metrics: Metrics,
  ) {}

  take(peer: Peer, data: unknown): void {
    try {
      void this.answer(peer, validate(clientFrames.command, data, 'data'));
    } catch (error) {
      peer.sendError(error);
    }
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
