import { chainAt, moveTimesIn } from '@crumbtrail/evidence';
import { MatchHost } from '@crumbtrail/match';
import { isOutage } from '@crumbtrail/postgres';
import type { MoveTime } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { logError } from '../../platform/log';

/** More than one page of either queue needs. */
const MATCHES_KEPT = 500;

/** The time taken for each move of finished matches. The latest are kept in memory, since each takes a fold of its log. */
@Injectable()
export class MatchMoveTimes {
  private readonly kept = new Map<string, readonly MoveTime[]>();

  constructor(private readonly host: MatchHost) {}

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
      const log = await this.host.read(matchId);
      const chain = log && chainAt(log, 1, []);
      return chain ? moveTimesIn(chain) : [];
    } catch (error) {
      if (isOutage(error)) throw error;
      logError(error);
      return [];
    }
  }
}
