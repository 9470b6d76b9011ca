import { MAX_ENTRANTS, type RouteAnswer } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { refuseUnder, type SessionUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { couldBeId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { lockUser } from '../accounts/user-locks';
import { LeavingService } from '../leaving/leaving.service';
import { rankedPlayOf, refuseUntil } from '../tables/rated-play';
import { EntryStore } from './entry.store';
import { refuseEnded } from './refusals';
import { RoundsService, type Step } from './rounds.service';
import { TournamentStore } from './tournament.store';
import type { EntryRow, TournamentRow } from './tournaments.entities';

/** Who is in a tournament. */
@Injectable()
export class EntriesService {
  constructor(
    private readonly store: EntryStore,
    private readonly tournaments: TournamentStore,
    private readonly rounds: RoundsService,
    private readonly limits: Limits,
    private readonly changes: Changes,
    leaving: LeavingService,
  ) {
    leaving.onLeave(async (userId, which) => {
      for (const { id, rated } of await store.openFor(userId))
        if (rated || which === 'all')
          await rounds.step(id, (tournament, manager) => this.takeOut(manager, tournament, userId));
    });
  }

  async enter(caller: SessionUser, id: string): Promise<RouteAnswer<'POST /tournaments/:id/entries'>> {
    this.limits.tournamentChangesByUser.take(caller.id);
    const answer = await this.tournaments.locked(id, async (tournament, manager) => {
      refuseEnded(tournament);
      const entry = await this.store.find(manager, id, caller.id);
      if (entry?.status !== 'in') await this.admit(manager, tournament, caller, entry);
      return { firstRound: tournament.round < tournament.rounds ? tournament.round + 1 : null };
    });
    this.changes.announceSoon(`tournament ${id}`);
    return answer;
  }

  withdraw(caller: SessionUser, id: string): Promise<void> {
    this.limits.tournamentChangesByUser.take(caller.id);
    return this.rounds.step(id, (tournament, manager) => {
      refuseEnded(tournament);
      return this.takeOut(manager, tournament, caller.id);
    });
  }

  /** A match that has begun is still theirs, or an organiser could cost a player their rating. */
  async remove(manager: EntityManager, tournament: TournamentRow, userId: string): Promise<Step> {
    const entry = await this.entryOf(manager, tournament, userId);
    if (!entry) throw new Refused('not-found', 'They have not entered.');
    return this.setStatus(manager, tournament, entry, 'removed');
  }

  async letBack(manager: EntityManager, tournament: TournamentRow, userId: string): Promise<Step> {
    const entry = await this.entryOf(manager, tournament, userId);
    return entry?.status === 'removed' ? this.setStatus(manager, tournament, entry, 'withdrawn') : null;
  }

  private async takeOut(manager: EntityManager, tournament: TournamentRow, userId: string): Promise<Step> {
    const entry = await this.entryOf(manager, tournament, userId);
    return entry?.status === 'in' ? this.setStatus(manager, tournament, entry, 'withdrawn') : null;
  }

  private async setStatus(
    manager: EntityManager,
    tournament: TournamentRow,
    entry: EntryRow,
    status: EntryRow['status'],
  ): Promise<Step> {
    const tables = await this.rounds.unseat(manager, tournament, entry.userId);
    await this.store.setStatus(manager, entry, status);
    return tables;
  }

  private async entryOf(manager: EntityManager, { id }: TournamentRow, userId: string): Promise<EntryRow | null> {
    return couldBeId(userId) ? this.store.find(manager, id, userId) : null;
  }

  private async admit(
    manager: EntityManager,
    { id, rated }: TournamentRow,
    caller: SessionUser,
    earlier: EntryRow | null,
  ): Promise<void> {
    if (earlier?.status === 'removed') throw new Refused('removed', 'Only the organiser can let you back.');
    if (rated) refuseUnder('bar', caller);
    if (rated && this.limits.coolsOffLeavers) refuseUntil((await rankedPlayOf(manager, caller.id)).waitsUntil);
    if (!(await lockUser(manager, caller.id))) throw new Refused('unauthorized', 'That account has been erased.');
    const most = this.limits.openTournamentsByUser.entered;
    if ((await this.store.openFor(caller.id, manager)).length >= most)
      throw new Refused('too-many-tournaments', `You are entered in ${most} tournaments. Withdraw from one first.`);
    if (!earlier && (await this.store.placesTaken(manager, id)) >= MAX_ENTRANTS)
      throw new Refused('full', `A tournament takes ${MAX_ENTRANTS} players.`);
    await this.store.enter(manager, id, caller.id);
  }
}
