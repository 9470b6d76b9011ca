import { Database } from '@crumbtrail/postgres';
import type { Remark } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { IsNull } from 'typeorm';
import { lockUser } from '../accounts/user-locks';
import { RemarkRow } from './chat.entities';

@Injectable()
export class RemarkStore {
  constructor(private readonly database: Database) {}

  /** False if that seat has already made `cap` remarks in this match, or its person has just been erased. */
  add(matchId: string, userId: string, remark: Remark, cap: number): Promise<boolean> {
    return this.database.source.transaction(async (manager) => {
      if (!(await lockUser(manager, userId))) return false;
      const speaker = { matchId, seat: remark.seat };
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
