import { ArrivingCommands } from './arriving-commands';
import { FairQueue } from './fair-queue';

const LONGEST_TURN_MS = 500;

/** All work for visitors goes through one of these queues, so that no visitor can crowd out another. */
export class Queues {
  /** Commands, and the reading of every frame, since any may be one. They never wait behind the other queues. */
  readonly moves: FairQueue;
  readonly arrivingCommands: ArrivingCommands;
  /** All other requests, and what sockets ask to be sent. */
  readonly requests: FairQueue;
  /** Writes to the sockets that watch a match or a topic. */
  readonly broadcasts = new FairQueue({ sliceMs: 0.3 });
  /** Node has four threads for slow calls, and the pages' files and DNS need them too. */
  readonly passwords = new FairQueue({ sliceMs: 0.5, perLane: 1, inAll: 2 });

  constructor(hasLimits: boolean) {
    const places = (perLane: number, perAddress: number): object =>
      hasLimits ? { perLane, perAddress, longestTurnMs: LONGEST_TURN_MS } : {};
    this.moves = new FairQueue({ sliceMs: 2, ...places(3, 12) });
    this.arrivingCommands = new ArrivingCommands(this.moves);
    this.requests = new FairQueue({ sliceMs: 0.5, ...places(2, 6) });
  }
}
