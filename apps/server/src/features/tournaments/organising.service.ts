import { hasRole, type LeagueRequest, type LogSubject, type TournamentRequest } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { refuseUnder, type SessionUser } from '../../platform/auth/caller';
import { Changes } from '../../platform/changes';
import { gameNamed } from '../../platform/games';
import { couldBeId } from '../../platform/ids';
import { Limits } from '../../platform/limits';
import { Refused } from '../../platform/refused';
import { Settings } from '../../platform/settings';
import { logEntry } from '../moderation/moderation-log';
import type { StoredTable } from '../tables/stored-table';
import { EntriesService } from './entries.service';
import { EntryStore } from './entry.store';
import { LeagueStore } from './league.store';
import { noSuchLeague, refuseEnded } from './refusals';
import { RoundsService, type Step } from './rounds.service';
import { newLeague, newTournament } from './tournament-setup';
import { TournamentStore } from './tournament.store';
import type { LeagueRow, TournamentRow } from './tournaments.entities';

/** What organisers do to tournaments and leagues, and what moderators may do in their place. */
@Injectable()
export class OrganisingService {
  constructor(
    private readonly store: TournamentStore,
    private readonly leagues: LeagueStore,
    private readonly entryStore: EntryStore,
    private readonly entries: EntriesService,
    private readonly rounds: RoundsService,
    private readonly limits: Limits,
    private readonly settings: Settings,
    private readonly changes: Changes,
  ) {}

  /** Returns its id. */
  async createTournament(caller: SessionUser, request: TournamentRequest): Promise<string> {
    const tournament = newTournament(caller.id, request, this.settings.rankedClock);
    await this.create(caller, [tournament]);
    return tournament.id;
  }

  /** Returns its id. */
  async createLeague(caller: SessionUser, request: LeagueRequest): Promise<string> {
    const { league, nights } = newLeague(caller.id, request, this.settings.rankedClock);
    await this.create(caller, nights, league);
    return league.id;
  }

  start(caller: SessionUser, id: string, readRound: () => number | undefined): Promise<void> {
    return this.asOrganiser(caller, id, async (tournament, manager) => {
      const { stage, round, leagueId, game } = tournament;
      const wanted = readRound();
      if (stage !== 'waiting') throw new Refused('started', `Round ${round} has not ended.`);
      if (wanted !== undefined && wanted !== round + 1) throw new Refused('stale', `The next round is ${round + 1}.`);
      if (leagueId && round === 0 && (await this.leagues.unfinishedNightsOf(manager, leagueId))[0]?.id !== id)
        throw new Refused('not-over', 'An earlier night of this league has not ended.');
      const tables = await this.rounds.openRound(manager, tournament);
      if (!tables) throw new Refused('too-few', `This game needs ${gameNamed(game).seats.min} entrants.`);
      return tables;
    });
  }

  hold(caller: SessionUser, id: string, isHeld: boolean): Promise<void> {
    return this.asOrganiser(caller, id, async ({ round, rounds }, manager) => {
      if (isHeld && round === rounds) throw new Refused('started', 'The last round has begun.');
      await this.store.update(manager, id, { isHeld });
      return [];
    });
  }

  remove(caller: SessionUser, id: string, userId: string): Promise<void> {
    return this.asOrganiser(caller, id, (tournament, manager) => this.entries.remove(manager, tournament, userId));
  }

  letBack(caller: SessionUser, id: string, userId: string): Promise<void> {
    return this.asOrganiser(caller, id, (tournament, manager) => this.entries.letBack(manager, tournament, userId));
  }

  cancelTournament(caller: SessionUser, id: string): Promise<void> {
    this.limits.tournamentChangesByUser.take(caller.id);
    return this.rounds.step(id, async (tournament, manager) => {
      const endedBy = await this.rightToCancel(manager, caller, tournament);
      if (tournament.status === 'cancelled') return null;
      refuseEnded(tournament);
      const tables = await this.rounds.end(manager, tournament, { status: 'cancelled', endedBy });
      if (endedBy === 'moderator') await logEntry(caller.id, 'cancel-tournament', subjectOf(tournament))(manager);
      return tables;
    });
  }

  async cancelLeague(caller: SessionUser, id: string): Promise<void> {
    this.limits.tournamentChangesByUser.take(caller.id);
    const first = couldBeId(id) ? await this.leagues.firstNightOf(id) : null;
    if (!first) throw noSuchLeague();
    const cancelled: string[] = [];
    await this.rounds.step(first.id, async (_first, manager) => {
      const endedBy = await this.rightToCancel(manager, caller, first);
      if ((await this.leagues.find(id, manager))?.isCancelled) return null;
      const nights = await this.leagues.unfinishedNightsOf(manager, id);
      if (nights.length === 0) throw new Refused('ended', 'This league is finished.');
      await this.leagues.markCancelled(manager, id);
      const tables: StoredTable[] = [];
      for (const night of nights)
        tables.push(...(await this.rounds.end(manager, night, { status: 'cancelled', endedBy })));
      cancelled.push(...nights.map((night) => night.id));
      if (endedBy === 'moderator')
        await logEntry(caller.id, 'cancel-league', { league: id, user: first.organiserId })(manager);
      return tables;
    });
    for (const night of cancelled) this.changes.announce(`tournament ${night}`);
  }

  async removeName(moderator: SessionUser, id: string): Promise<void> {
    const tournament = await this.store.mustFind(id);
    const entry = logEntry(moderator.id, 'remove-tournament-name', subjectOf(tournament));
    for (const renamed of await this.store.removeName(tournament, entry))
      this.changes.announce(`tournament ${renamed}`);
  }

  private create(caller: SessionUser, tournaments: TournamentRow[], league?: LeagueRow): Promise<void> {
    if (tournaments.some(({ rated }) => rated)) refuseUnder('bar', caller);
    const most = this.limits.openTournamentsByUser.organised;
    return this.limits.tournamentsByUser.charge(caller.id, async () => {
      if (!(await this.store.create(caller.id, most, tournaments, league)))
        throw new Refused('too-many-tournaments', `You organise ${most} that have not ended. Cancel one first.`);
    });
  }

  private asOrganiser(
    caller: SessionUser,
    id: string,
    take: (tournament: TournamentRow, manager: EntityManager) => Promise<Step>,
  ): Promise<void> {
    this.limits.tournamentChangesByUser.take(caller.id);
    return this.rounds.step(id, (tournament, manager) => {
      if (tournament.organiserId !== caller.id) throw notOrganiser();
      refuseEnded(tournament);
      return take(tournament, manager);
    });
  }

  private async rightToCancel(
    manager: EntityManager,
    caller: SessionUser,
    { id, leagueId, organiserId }: TournamentRow,
  ): Promise<'organiser' | 'moderator'> {
    if (organiserId === caller.id) return 'organiser';
    if (!hasRole(caller.role, 'moderator')) throw notOrganiser();
    if (await this.entryStore.hasEntered(manager, caller.id, leagueId ?? id))
      throw new Refused('involved', 'You have entered it. Ask another moderator.');
    return 'moderator';
  }
}

function notOrganiser(): Refused {
  return new Refused('not-organiser', 'Ask whoever made it.');
}

function subjectOf({ id, organiserId }: TournamentRow): LogSubject {
  return { tournament: id, user: organiserId };
}
