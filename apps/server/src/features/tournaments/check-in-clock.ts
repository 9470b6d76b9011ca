import { CLOCK_SKEW_LIMIT_MS, WallClock } from '@crumbtrail/match';
import { Database } from '@crumbtrail/postgres';
import { Injectable } from '@nestjs/common';
import { Cluster } from '../../platform/cluster/cluster';
import type { TournamentRow } from './tournaments.entities';

/** A check-in that is found this long after its end was not being served meanwhile. */
const STALLED_AFTER_MS = 10_000;
/** A check-in that seems shorter than this allows was cut by a step of the wall clock. */
const CLOCK_SLACK_MS = 1000;
/** Time for a lost node's players to find another, be rung again, and answer. */
const AFTER_NODE_LOSS_MS = 20_000;

/** Our downtime must never cost a player a round. */
@Injectable()
export class CheckInClock {
  constructor(
    private readonly database: Database,
    private readonly cluster: Cluster,
    private readonly wallClock: WallClock,
  ) {}

  /** Among other nodes it waits a little longer, since the one that set its end may have a clock that is behind. */
  isOver({ dueAt }: Pick<TournamentRow, 'dueAt'>): boolean {
    return Date.now() >= dueAt + (this.cluster.liveNodes.length > 1 ? CLOCK_SKEW_LIMIT_MS : 0);
  }

  /** Whether the players of a check-in that is over really had its time, as far as this node can tell. */
  hasHadFullTime({ dueAt, checkInMs }: Pick<TournamentRow, 'dueAt' | 'checkInMs'>): boolean {
    const now = performance.now();
    const ageMs = this.wallClock.since(dueAt - checkInMs);
    const isOnTime = ageMs >= checkInMs - CLOCK_SLACK_MS && ageMs <= checkInMs + STALLED_AFTER_MS;
    const wasServing = now - Math.max(0, this.database.lastOutageAt) >= ageMs;
    return isOnTime && wasServing && now - this.cluster.lastNodeLossAt >= Math.min(checkInMs, AFTER_NODE_LOSS_MS);
  }
}
