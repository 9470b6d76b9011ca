import type { Presence, Status, User } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { requireUser, userOf } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { Topics } from '../../platform/socket/topics';
import { PersonalDataService } from '../accounts/personal-data';
import { PlayerNames } from '../accounts/player-names';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { InvitationsService } from '../invitations/invitations.service';
import { LeavingService } from '../leaving/leaving.service';
import { MatchesService } from '../matches/matches.service';
import { MeasuresService } from '../moderation/measures.service';
import { StaffService } from '../moderation/staff.service';
import { QueueService } from '../ranked/queue.service';
import { RoundsService } from '../tournaments/rounds.service';

const MATCHES_SHOWN = 10;

/** What concerns one user across all features. */
@Injectable()
export class MeService {
  constructor(
    private readonly players: PlayerNames,
    private readonly personalData: PersonalDataService,
    private readonly staff: StaffService,
    private readonly measures: MeasuresService,
    private readonly matches: MatchesService,
    private readonly queue: QueueService,
    private readonly invitations: InvitationsService,
    private readonly rounds: RoundsService,
    private readonly leaving: LeavingService,
    private readonly changes: Changes,
    private readonly userChanges: UserChangeNotifier,
    topics: Topics,
  ) {
    topics.register('me', { idOf: (_data, user) => requireUser(user).id, read: (id) => this.presence(id) });
  }

  async presence(userId: string): Promise<Presence> {
    // Read afresh, since a socket outlives a change of name.
    const user = userOf((await this.players.lookUp([{ userId }])).person(userId));
    // Before the matches, so that a table which is dealt meanwhile shows as one or the other.
    const checkIns = user.account ? await this.rounds.checkInsOf(userId) : [];
    const seats = await this.matches.seatsOf(userId, MATCHES_SHOWN);
    const matches = seats
      .filter(({ isPresent }) => isPresent)
      .map(({ match }) => {
        const { id, tableId, game, ranked, tournamentId = null } = match.log.header;
        return { id, tableId, game, ranked, tournamentId };
      });
    const invitations = user.account ? await this.invitations.shownTo(userId) : [];
    return {
      user,
      queue: await this.queue.status(user),
      matches,
      invitations,
      checkIns: checkIns.filter(({ tableId }) => !matches.some((match) => match.tableId === tableId)),
      ...(await this.status(userId)),
      now: Date.now(),
    };
  }

  async status(userId: string): Promise<Status> {
    return { role: await this.staff.roleOf(userId), measures: await this.measures.shownTo(userId) };
  }

  /** Gives an account all that a guest has. Where both have a seat, the guest's is given up. */
  async mergeGuest(guest: User, account: User): Promise<void> {
    const transfer = (): Promise<boolean> => this.personalData.transfer(guest.id, account.id);
    if (!(await this.userChanges.notifyAfter(guest.id, transfer))) return;
    await this.erase(guest);
    this.changes.announce(`me ${account.id}`);
  }

  async erase(user: User): Promise<void> {
    if ((await this.staff.roleOf(user.id)) !== 'player') await this.staff.setRole(user.id, 'player', user.id);
    await this.leaving.leaveEverything(user);
    await this.userChanges.notifyAfter(user.id, () => this.personalData.erase(user.id));
    this.changes.announce(`sessions ${user.id}`);
  }
}
