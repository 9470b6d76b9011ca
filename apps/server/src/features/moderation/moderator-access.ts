import { MatchHost, type MatchLog } from '@crumbtrail/match';
import { hasRole, type ListedDispute, type User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { couldBeId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import { MatchesService } from '../matches/matches.service';
import { TablesService } from '../tables/tables.service';
import { DisputeStore } from './dispute.store';
import { ModerationLogStore } from './moderation-log.store';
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
    private readonly log: ModerationLogStore,
  ) {}

  async forDispute(moderator: User, id: string): Promise<{ dispute: ListedDispute; log: MatchLog }> {
    const dispute = couldBeId(id) ? await this.disputes.find(id) : null;
    if (!dispute) throw new Refused('not-found', 'There is no such dispute.');
    return { dispute, log: await this.openMatch(moderator, dispute.matchId, () => true) };
  }

  forMatch(moderator: User, id: string): Promise<MatchLog> {
    return this.openMatch(moderator, id, async () => Boolean(await this.disputes.reasonOf({ matchId: id })));
  }

  /** Not themselves, not somebody whom they are playing, and nobody of their own rank or above. */
  async forPerson(moderator: SessionUser, userId: string): Promise<void> {
    const role = couldBeId(userId) ? await this.staff.roleOf(userId) : null;
    if (!role) throw new Refused('not-found', 'There is no such person.');
    if (userId === moderator.id) throw new Refused('involved', 'That is you.');
    if (hasRole(role, moderator.role)) throw new Refused('forbidden', 'An admin must take their role away first.');
    if (await this.matches.areInSameMatch(moderator.id, userId))
      throw new Refused('involved', 'You are in a match with them.');
  }

  async forPair(moderator: SessionUser, oneId: string, otherId: string): Promise<void> {
    for (const userId of [oneId, otherId]) await this.forPerson(moderator, userId);
    if (oneId === otherId) throw new Refused('malformed', 'A pair is two different people.');
  }

  /** Checks and logs a look at a person. Await it before reading anything about them. */
  async openPerson(moderator: SessionUser, userId: string): Promise<void> {
    await this.forPerson(moderator, userId);
    await this.log.logView(moderator.id, 'open-person', { user: userId });
  }

  /** Checks and logs a look at a pair. Await it before reading anything about them. */
  async openPair(moderator: SessionUser, oneId: string, otherId: string): Promise<void> {
    await this.forPair(moderator, oneId, otherId);
    await this.log.logView(moderator.id, 'open-pair', { user: oneId, other: otherId });
  }

  /** Leaves out what is about the erased, or about staff of the moderator's rank or above, who include the moderator. */
  async belowRank<Item>(moderator: SessionUser, items: readonly Item[], idOf: (item: Item) => string): Promise<Item[]> {
    const roles = await Promise.all(items.map((item) => this.staff.roleOf(idOf(item))));
    return items.filter((_, index) => roles[index] && !hasRole(roles[index], moderator.role));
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
