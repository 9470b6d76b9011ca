import { MatchHost, type MatchLog } from '@crumbtrail/match';
import { hasRole, type ListedDispute, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { couldBeId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import { MatchesService } from '../matches/matches.service';
import { TablesService } from '../tables/tables.service';
import { DisputeStore } from './dispute.store';
import { StaffStore } from './staff.store';

/** What a moderator may open and whom they may act on. Every staff route goes through here, and admins get no exception. */
@Injectable()
export class ModeratorAccess {
  constructor(
    private readonly host: MatchHost,
    private readonly disputes: DisputeStore,
    private readonly matches: MatchesService,
    private readonly tables: TablesService,
    private readonly staff: StaffStore,
  ) {}

  async forDispute(moderator: User, id: string): Promise<{ dispute: ListedDispute; log: MatchLog }> {
    const dispute = couldBeId(id) ? await this.disputes.find(id) : null;
    if (!dispute) throw new Refused('not-found', 'There is no such dispute.');
    return { dispute, log: await this.openMatch(moderator, dispute.matchId, () => true) };
  }

  forMatch(moderator: User, id: string): Promise<MatchLog> {
    return this.openMatch(moderator, id, () => this.disputes.exists({ matchId: id }));
  }

  /** Not themselves, not somebody whom they are playing, and nobody of their own rank or above. */
  async forPerson(moderator: SessionUser, userId: string): Promise<void> {
    const role = await this.staff.roleOf(userId);
    if (!role) throw new Refused('not-found', 'There is no such person.');
    if (userId === moderator.id) throw new Refused('involved', 'That is you.');
    if (hasRole(role, moderator.role)) throw new Refused('forbidden', 'An admin must take their role away first.');
    if (await this.matches.areInSameMatch(moderator.id, userId))
      throw new Refused('involved', 'You are in a match with them.');
  }

  async forTable(moderator: User, tableId: string): Promise<void> {
    if (await this.tables.hasJoined(tableId, moderator.id))
      throw new Refused('involved', 'You have been at this table.');
  }

  /** A match that is public or disputed, that they did not play in, and that is over. */
  private async openMatch(
    moderator: User,
    id: string,
    isDisputed: () => boolean | Promise<boolean>,
  ): Promise<MatchLog> {
    const match = couldBeId(id) ? await this.host.open(id) : null;
    if (match) await this.matches.reloadSeats(match.log);
    if (match && match.log.seatOf(moderator.id) !== null) throw new Refused('involved', 'You played in this match.');
    if (!match || (match.log.header.visibility !== 'public' && !(await isDisputed())))
      throw new Refused('not-found', 'There is no such match among the public and the disputed.');
    await match.refresh();
    if (!match.log.isOver) throw new Refused('not-over', 'Nobody sees the secrets of a live match.');
    return match.log;
  }
}
