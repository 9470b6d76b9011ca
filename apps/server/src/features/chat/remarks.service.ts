import type { Remark, RemarkRequest, ServerFrames, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { Changes } from '../../platform/changes';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { type Share, unshared } from '../../platform/socket/topics';
import { BlocksService } from '../blocks/blocks.service';
import { MatchesService } from '../matches/matches.service';
import { RemarkStore } from './remark.store';
import { withoutBlocked } from './without-blocked';

@Injectable()
export class RemarksService {
  constructor(
    private readonly store: RemarkStore,
    private readonly matches: MatchesService,
    private readonly changes: Changes,
    private readonly blocks: BlocksService,
    private readonly limits: Limits,
  ) {}

  async make(caller: User, matchId: string, readRequest: () => RemarkRequest): Promise<Remark> {
    const { log } = await this.matches.current(caller, matchId);
    const seat = log.seatOf(caller.id);
    if (seat === null) throw new Refused('not-seated', 'Only a match’s own players can speak at its table.');
    const { line = null, text = null } = readRequest();
    if (log.isOver) throw new Refused('stale', 'The match is over.');

    const remark = { seat, afterSeq: log.seq, at: Date.now(), line, text };
    const cap = this.limits.remarksBySeat;
    if (!(await this.store.add(matchId, caller.id, remark, cap)))
      throw new Refused('rate-limited', `A seat may make ${cap} remarks in a match.`);
    this.changes.announce(`remarks ${matchId}`);
    return remark;
  }

  async read(caller: User | null, matchId: string, share: Share = unshared): Promise<ServerFrames['remarks']> {
    const { log } = await this.matches.open(caller, matchId);
    const frameFor = await share(async () =>
      withoutBlocked(
        this.blocks,
        await this.store.inMatch(matchId),
        ({ seat }) => log.header.seats[seat]?.userId,
        (remarks) => ({ match: matchId, remarks }),
      ),
    );
    return frameFor(caller);
  }
}
