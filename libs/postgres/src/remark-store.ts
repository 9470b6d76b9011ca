import type { Remark } from '@crumbtrail/protocol';
import { IsNull } from 'typeorm';
import type { Database } from './database';
import { MatchSeatRow, RemarkRow } from './entities';
import { holdPeople } from './people-store';

export class RemarkStore {
  constructor(private readonly database: Database) {}

  /** False if that seat has already made `cap` remarks in this match, or its person has just been erased. */
  add(matchId: string, userId: string, remark: Remark, cap: number): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await holdPeople(manager, [userId]))) return false;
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
    const rows = await this.database.source.manager.find(RemarkRow, { where: { matchId, hiddenBy: IsNull() }, order });
    return rows.map(({ seat, afterSeq, at, line, text }) => ({ seat, afterSeq, at, line, text }));
  }
}
