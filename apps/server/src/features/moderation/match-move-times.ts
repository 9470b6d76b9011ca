import { isOutage, PostgresMatchStore } from '@crumbtrail/postgres';
import type { MoveTime } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { JobThread } from '../../platform/jobs/job-thread';
import { logError } from '../../platform/log';

/** More than one page of either queue needs. */
const MATCHES_KEPT = 500;

/** The time taken for each move of finished matches. The latest are kept in memory, since each takes a fold of its log. */
@Injectable()
export class MatchMoveTimes {
  private readonly kept = new Map<string, readonly MoveTime[]>();

  constructor(
    private readonly store: PostgresMatchStore,
    private readonly jobs: JobThread,
  ) {}

  async of(matchId: string, seat: number): Promise<MoveTime[]> {
    const moves = this.kept.get(matchId) ?? (await this.read(matchId));
    this.kept.delete(matchId);
    this.kept.set(matchId, moves);
    if (this.kept.size > MATCHES_KEPT) this.kept.delete(this.kept.keys().next().value ?? matchId);
    return moves.filter((move) => move.seat === seat);
  }

  /** None for a match that cannot be read, which must not break a queue for the others. */
  private async read(matchId: string): Promise<MoveTime[]> {
    try {
      const header = await this.store.header(matchId);
      if (!header) return [];
      const commits = await this.store.commitsFrom(matchId, 0);
      return await this.jobs.run({ address: 'move-times', lane: matchId }, 'timeMoves', { header, commits });
    } catch (error) {
      if (isOutage(error)) throw error;
      logError(error);
      return [];
    }
  }
}
