import type { Remark } from '@crumbtrail/protocol';
import type { Database } from './database';
import { MatchSeatRow, RemarkRow } from './entities';

export class RemarkStore {
  constructor(private readonly database: Database) {}

  /** False if that seat has already made `cap` remarks in this match. */
  add(matchId: string, remark: Remark, cap: number): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      const speaker = { matchId, seat: remark.seat };
      // Locked, so that a burst cannot slip past the cap together.
      await manager.findOne(MatchSeatRow, { where: speaker, lock: { mode: 'pessimistic_write' } });
      const number = await manager.countBy(RemarkRow, speaker);
      if (number >= cap) return false;
      await manager.insert(RemarkRow, { ...remark, matchId, number });
      return true;
    });
  }

  async inMatch(matchId: string): Promise<Remark[]> {
    const order = { afterSeq: 'ASC', seat: 'ASC', number: 'ASC' } as const;
    const rows = await this.database.source.manager.find(RemarkRow, { where: { matchId }, order });
    return rows.map(({ seat, afterSeq, at, line, text }) => ({ seat, afterSeq, at, line, text }));
  }
}
