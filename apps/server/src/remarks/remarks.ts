import { RemarkStore } from '@crumbtrail/postgres';
import type { Remark, RemarkRequest, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Changes, type Share, unshared } from '../changes';
import { Limits } from '../limits';
import { Matches } from '../matches/matches';
import { Refused } from '../refused';

@Injectable()
export class Remarks {
  constructor(
    private readonly store: RemarkStore,
    private readonly matches: Matches,
    private readonly changes: Changes,
    private readonly limits: Limits,
  ) {}

  /** The request is read only after the caller is cleared. */
  async make(caller: User, matchId: string, readRequest: () => RemarkRequest): Promise<Remark> {
    const { log } = await this.matches.current(caller, matchId);
    const seat = log.seatOf(caller.id);
    if (seat === null) throw new Refused('not-seated', 'Only a match’s own players can speak at its table.');
    const { line = null, text = null } = readRequest();
    if (!log.question) throw new Refused('stale', 'The match is over.');

    const remark = { seat, afterSeq: log.seq, at: Date.now(), line, text };
    const cap = this.limits.remarksBySeat;
    if (!(await this.store.add(matchId, caller.id, remark, cap)))
      throw new Refused('rate-limited', `A seat may make ${cap} remarks in a match.`);
    this.changes.announce(`remarks ${matchId}`);
    return remark;
  }

  async read(caller: User | null, matchId: string, share: Share<Remark[]> = unshared): Promise<Remark[]> {
    await this.matches.open(caller, matchId);
    return share(() => this.store.inMatch(matchId));
  }
}
