import type { MatchLog } from '@crumbtrail/match';
import type { Measure, MeasureRequest, OwnMeasure } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { SessionUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { couldBeId, newId } from '../../platform/ids';
import { Refused } from '../../platform/refused';
import { UserChangeNotifier } from '../accounts/user-change-notifier';
import { CardSetsService } from '../card-sets/card-sets.service';
import { LeavingService } from '../leaving/leaving.service';

import { MeasureStore, type NewMeasure } from './measure.store';
import { ModeratorAccess } from './moderator-access';

/** Takes and reverses measures. Each takes effect at once. */
@Injectable()
export class MeasuresService {
  constructor(
    private readonly store: MeasureStore,
    private readonly access: ModeratorAccess,
    private readonly userChanges: UserChangeNotifier,

    private readonly cardSets: CardSetsService,
    private readonly leaving: LeavingService,
    private readonly changes: Changes,
  ) {}

  async take(moderator: SessionUser, request: MeasureRequest): Promise<Measure> {
    const measure = { id: newId(), kind: request.kind, byId: moderator.id, note: request.note ?? '' };
    if (request.kind === 'void') {
      const log = await this.access.forMatch(moderator, request.match);
      if (!(await this.store.take({ ...measure, matchId: request.match })))
        throw new Refused('decided', 'It is void already.');
      this.announceOn(log);
      return (await this.find(measure.id)).measure;
    }

    if (request.kind === 'hide-card') {
      const { names, uploaderId: userId } = await this.cardSets.uploadedCard(request.cardSet, request.card);
      const card = { cardSet: request.cardSet, cardId: request.card, formerName: names.join(' / ') };
      if (!(await this.store.take({ ...measure, userId, card }))) throw new Refused('decided', 'It is hidden already.');
      if (userId) this.changes.announce(`me ${userId}`);
      return (await this.find(measure.id)).measure;
    }
    const userId = request.user;
    if (request.kind === 'keep-apart') {
      await this.access.forPair(moderator, userId, request.other);
      // Nothing is announced, since even a frame with nothing new in it would tell them.
      if (!(await this.store.take({ ...measure, userId, otherId: request.other })))
        throw new Refused('decided', 'They are kept apart already.');
      return (await this.find(measure.id)).measure;
    }
    await this.access.forPerson(moderator, userId);
    if (request.kind === 'hide') await this.access.forTable(moderator, request.table);
    await this.userChanges.notifyAfter(userId, async () => {
      if (!(await this.store.take({ ...measure, userId, ...detailsOf(request) })))
        throw new Refused('not-found', 'There is nothing of theirs there that is not hidden already.');
    });
    this.changes.announce(`sessions ${userId}`);
    const user = { id: userId, name: '', account: true, avatar: null };
    if (request.kind === 'ban') await this.leaving.leaveEverything(user);
    if (request.kind === 'bar') await this.leaving.leaveRatedPlay(user);
    return (await this.find(measure.id)).measure;
  }

  /** A reversed verdict puts its disputes back in the queue. A void that came with it is a measure of its own. */
  async reverse(admin: SessionUser, id: string): Promise<Measure> {
    const { measure, tableId } = await this.find(id);
    const { matchId, user, other } = measure;
    const log = matchId === null ? null : await this.access.forMatch(admin, matchId);
    if (user?.id === admin.id || other?.id === admin.id) throw new Refused('involved', 'That was done to you.');
    if (tableId) await this.access.forTable(admin, tableId);
    const reverse = async (): Promise<void> => {
      if (!(await this.store.reverse(measure, admin.id))) throw new Refused('decided', 'It has been reversed already.');
    };
    await (user && !other ? this.userChanges.notifyAfter(user.id, reverse) : reverse());
    if (log) this.announceOn(log);
    return (await this.find(id)).measure;
  }

  /** The sanctions in force on a user, and other recent measures and verdicts that concern them. */
  shownTo(userId: string): Promise<OwnMeasure[]> {
    return this.store.affecting(userId);
  }

  /** Announces a verdict or a void on a match, or the reversal of either. */
  announceOn({ header }: MatchLog): void {
    this.changes.announce('voids');
    this.changes.announce(`result ${header.id}`);
    this.changes.announce(`table ${header.tableId}`);
    this.changes.announceTo(header.seats);
  }

  private async find(id: string): Promise<{ measure: Measure; tableId: string | null }> {
    const found = couldBeId(id) ? await this.store.find(id) : null;
    if (!found) throw new Refused('not-found', 'There is no such measure.');
    return found;
  }
}

function detailsOf(
  request: Exclude<MeasureRequest, { kind: 'void' | 'hide-card' | 'keep-apart' }>,
): Partial<NewMeasure> {
  if (request.kind === 'hide') return { tableId: request.table, messageId: request.message };
  return request.kind === 'reset-name' ? {} : { until: Date.now() + request.forMs };
}
