import { type Invitation, INVITATION_MS, type OwnTable, type Table, type User } from '@crumbtrail/protocol';
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { Changes, type Topic } from '../../platform/changes';
import { couldBeId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { PeriodicTask } from '../../platform/periodic-task';
import { Refused } from '../../platform/refused';
import { AccountsService } from '../accounts/accounts.service';
import { PlayerNames } from '../accounts/player-names';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { BlocksService } from '../blocks/blocks.service';
import { OnlineService } from '../online/online.service';
import { requireGathering, seatOf, termsOf } from '../tables/seating';
import type { StoredTable } from '../tables/stored-table';
import { TablesService } from '../tables/tables.service';
import { InvitationWatch } from './invitation-watch';
import { InvitationStore, type StoredInvitation } from './invitation.store';

const MOST_SHOWN = 3;
const FORGET_INTERVAL_MS = 60_000;

interface Standing {
  readonly invitation: StoredInvitation;
  readonly table: StoredTable;
}

/**
 * Calls to a gathering table. Each is stored whoever it is for, and hiding and blocks are applied only as it is read, so
 * that its sender can learn of neither.
 */
@Injectable()
export class InvitationsService implements OnModuleInit, OnModuleDestroy {
  private readonly forgetting = new PeriodicTask(FORGET_INTERVAL_MS, () => this.store.forgetLapsed());

  constructor(
    private readonly store: InvitationStore,
    private readonly watch: InvitationWatch,
    private readonly tables: TablesService,
    private readonly accounts: AccountsService,
    private readonly players: PlayerNames,
    private readonly blocks: BlocksService,
    private readonly online: OnlineService,
    private readonly limits: Limits,
    private readonly changes: Changes,
    userChanges: UserChangeNotifier,
  ) {
    userChanges.register(async (userId) => (await store.invitedBy(userId)).map((id): Topic => `me ${id}`));
    // Any other frame would tell them of the block.
    blocks.onBlock(async ({ blockerId, blockedId }) => {
      if ((await store.unansweredBy(blockedId)).some(({ fromId }) => fromId === blockerId))
        changes.announce(`me ${blockedId}`);
    });
  }

  onModuleInit(): void {
    this.forgetting.runNow();
  }

  onModuleDestroy(): Promise<void> {
    return this.forgetting.stop();
  }

  tablesOf(caller: User): Promise<OwnTable[]> {
    return this.store.tablesWithRoom(caller.id);
  }

  async send(caller: User, tableId: string, readName: () => string): Promise<void> {
    const table = await this.tables.find(caller, tableId);
    if (seatOf(table, caller.id) === null) throw new Refused('not-seated', 'Only those who sit at a table can invite.');
    requireGathering(table);
    if (!table.seats.includes(null)) throw new Refused('full', 'There is no seat to offer.');
    const name = readName();
    await this.limits.invitationsByUser.charge(caller.id, async () => {
      const { user } = await this.accounts.mustBeNamed(name);
      if (user.id === caller.id) throw new Refused('malformed', 'You cannot invite yourself.');
      const { lastMatchId } = table;
      const invitation = { toId: user.id, fromId: caller.id, tableId, lastMatchId, until: Date.now() + INVITATION_MS };
      if (await this.store.isRepeat(invitation)) return;
      await this.limits.invitationsByPair.charge(`${caller.id} ${user.id}`, () => this.store.add(invitation));
      this.changes.announce(`me ${user.id}`);
    });
  }

  /** One for each table, oldest first. */
  async shownTo(userId: string): Promise<Invitation[]> {
    const shown = (await this.standingFor(userId))
      .filter(({ table }, index, all) => all.findIndex((other) => other.table.id === table.id) === index)
      .slice(0, MOST_SHOWN);
    const { person } = await this.players.lookUp(shown.map(({ invitation }) => ({ userId: invitation.fromId })));
    return shown.map(({ invitation: { fromId, until }, table }) => {
      const { name, avatar } = person(fromId);
      const { id: tableId, game, rated, seats } = table;
      const taken = seats.filter(Boolean).length;
      return { tableId, from: { name, avatar }, game, rated, seats: seats.length, taken, terms: termsOf(table), until };
    });
  }

  /** Lets its person in, as the table's key would. */
  async accept(caller: User, tableId: string): Promise<Table> {
    const found = (await this.standingFor(caller.id)).find(({ table }) => table.id === tableId);
    if (!found) throw new Refused('not-found', 'No invitation to that table stands.');
    const table = await this.tables.admit(caller, tableId, found.table.key);
    await this.dismiss(caller, tableId);
    return table;
  }

  async dismiss({ id }: User, tableId: string): Promise<void> {
    if (!couldBeId(tableId)) return;
    await this.store.markAnswered(id, tableId);
    this.changes.announce(`me ${id}`);
  }

  private async standingFor(userId: string): Promise<Standing[]> {
    const invitations = await this.store.unansweredBy(userId);
    if (invitations.length === 0 || (await this.online.isHidden(userId))) return [];
    const standing: Standing[] = [];
    for (const invitation of invitations) {
      if (await this.blocks.hasBlocked(userId, invitation.fromId)) continue;
      if (await this.blocks.hasBlocked(invitation.fromId, userId)) continue;
      // Before the read, so that no change falls between the two.
      this.watch.follow(invitation);
      const table = await this.tables.stored(invitation.tableId);
      if (!table || !stands(invitation, table)) continue;
      // They could not sit down.
      if (table.hostId && (await this.blocks.hasBlocked(table.hostId, userId))) continue;
      standing.push({ invitation, table });
    }
    return standing;
  }
}

function stands({ toId, fromId, lastMatchId }: StoredInvitation, table: StoredTable): boolean {
  const isGathering = !table.matchId && table.lastMatchId === lastMatchId && table.seats.includes(null);
  const isRemoved = table.members.some(({ userId, status }) => userId === toId && status === 'removed');
  return isGathering && seatOf(table, fromId) !== null && seatOf(table, toId) === null && !isRemoved;
}
