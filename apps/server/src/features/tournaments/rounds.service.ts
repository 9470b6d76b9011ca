import { type CheckIn, LONGEST_HOLD_MS } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import type { EntityManager } from 'typeorm';
import { Changes } from '../../platform/changes';
import { gameNamed } from '../../platform/games';
import { peopleAt } from '../tables/seating';
import type { StoredTable } from '../tables/stored-table';
import { canStart, tournamentTable } from '../tables/table-setup';
import { TablesService } from '../tables/tables.service';
import { CheckInClock } from './check-in-clock';
import { EntryStore } from './entry.store';
import { LeagueStore } from './league.store';
import { absenteesAt, reseated, withoutPlayer } from './reseating';
import { RoundPairer } from './round-pairer';
import { RoundStore } from './round.store';
import { TournamentStore } from './tournament.store';
import type { TournamentRow } from './tournaments.entities';

/** The tables that a step has changed, as they were and as they are. Null if it changed nothing. */
export type Step = readonly StoredTable[] | null;

/**
 * Moves a tournament through its stages: waiting, check-in, playing. Each step is one transaction under the tournament's lock,
 * and is decided from what is stored, so any node may try it and only the first does anything.
 */
@Injectable()
export class RoundsService {
  constructor(
    private readonly store: TournamentStore,
    private readonly rounds: RoundStore,
    private readonly entries: EntryStore,
    private readonly leagues: LeagueStore,
    private readonly pairer: RoundPairer,
    private readonly tables: TablesService,
    private readonly changes: Changes,
    private readonly checkInClock: CheckInClock,
  ) {}

  checkInsOf(userId: string): Promise<CheckIn[]> {
    return this.rounds.checkInsOf(userId);
  }

  /** Takes a step with the tournament locked, announces it, and deals the tables that it has made ready. */
  async step(id: string, take: (tournament: TournamentRow, manager: EntityManager) => Promise<Step>): Promise<void> {
    const tables = await this.store.locked(id, take);
    if (!tables) return;
    this.changes.announce(`tournament ${id}`);
    for (const tableId of new Set(tables.map((table) => table.id))) this.changes.announce(`table ${tableId}`);
    this.changes.announceTo(tables.flatMap(({ seats }) => seats));
    // One transaction each, so that moves get through between them. The stage stays due until all are dealt.
    for (const tableId of new Set(tables.filter(canStart).map((table) => table.id)))
      await this.tables.dealIfReady(tableId);
  }

  /** Takes the step that is due, if any is. */
  advance(id: string): Promise<void> {
    return this.step(id, async (tournament, manager) => {
      switch (tournament.stage) {
        case 'waiting':
          if (Date.now() < nextRoundAt(tournament)) return null;
          return (
            (await this.openRound(manager, tournament)) ?? this.endForTooFew(manager, tournament, tournament.round)
          );
        case 'check-in':
          return this.closeCheckIn(manager, tournament);
        case 'playing':
          return this.closeRound(manager, tournament);
        case null:
          return null;
      }
    });
  }

  /** Pairs the next round and calls its players. Null, with nothing changed, if they are too few. */
  async openRound(manager: EntityManager, tournament: TournamentRow): Promise<Step> {
    const { id, rated, clock, checkInMs } = tournament;
    const [game, round] = [gameNamed(tournament.game), tournament.round + 1];
    const players = (await this.entries.allIn(id, manager)).flatMap(({ userId, status }) =>
      status === 'in' ? userId : [],
    );
    if (players.length < game.seats.min) return null;
    const pair = await this.pairer.prepare(manager, tournament, players);
    const tables = pair(players).map((group, index) =>
      tournamentTable(game, group, clock, { rated, tournamentId: id, round, tableNumber: index + 1 }),
    );
    await this.rounds.replace(manager, [], tables);
    await this.entries.markCalled(manager, id, round);
    const now = Date.now();
    await this.store.update(manager, id, {
      ...{ status: 'running', round, stage: 'check-in', dueAt: now + checkInMs, isHeld: false },
      startsAt: Math.min(tournament.startsAt, now),
    });
    return tables;
  }

  /** Frees a player's seat in a check-in, so that nobody waits for them. */
  async unseat(manager: EntityManager, tournament: TournamentRow, userId: string): Promise<StoredTable[]> {
    const before = tournament.stage === 'check-in' ? await this.rounds.lockUndealt(manager, tournament, userId) : [];
    const after = before.map((table) => withoutPlayer(table, userId)).filter(({ seats }) => seats.length > 0);
    await this.rounds.replace(manager, before, after);
    return [...before, ...after];
  }

  /** Removes the tables that are not dealt. Matches that have begun go on. */
  async end(
    manager: EntityManager,
    tournament: TournamentRow,
    ending: Pick<TournamentRow, 'status' | 'endedBy'> & { round?: number },
  ): Promise<StoredTable[]> {
    const undealt = await this.rounds.lockUndealt(manager, tournament);
    await this.rounds.replace(manager, undealt, []);
    await this.store.update(manager, tournament.id, { ...ending, stage: null, isHeld: false, endedAt: Date.now() });
    await this.leagues.updateEnding(manager, tournament);
    return undealt;
  }

  private async closeCheckIn(manager: EntityManager, tournament: TournamentRow): Promise<Step> {
    const { id, round, checkInMs } = tournament;
    const undealt = await this.rounds.lockUndealt(manager, tournament);
    const absentees = absenteesAt(undealt);
    if (absentees.length > 0 && !this.checkInClock.isOver(tournament)) return null;
    if (absentees.length > 0 && !this.checkInClock.hasHadFullTime(tournament)) {
      await this.store.update(manager, id, { dueAt: Date.now() + checkInMs });
      return undealt;
    }

    const { min } = gameNamed(tournament.game).seats;
    const people = undealt.flatMap(peopleAt);
    if (people.length - absentees.length < min && !(await this.rounds.isAnyDealt(manager, tournament)))
      return this.endForTooFew(manager, tournament, round - 1);
    if (undealt.length === 0) {
      await this.store.update(manager, id, { stage: 'playing' });
      return [];
    }
    const tables = reseated(undealt, min, await this.pairer.prepare(manager, tournament, people));
    await this.rounds.replace(manager, undealt, tables);
    await this.entries.countMisses(manager, id, round, absentees);
    return [...undealt, ...tables];
  }

  private async closeRound(manager: EntityManager, tournament: TournamentRow): Promise<Step> {
    const { id, round, rounds, breakMs } = tournament;
    if (await this.rounds.isAnyUnscored(manager, id)) return null;
    if (round === rounds) return this.end(manager, tournament, { status: 'finished', endedBy: 'last-round' });
    await this.store.update(manager, id, { stage: 'waiting', dueAt: Date.now() + breakMs });
    return [];
  }

  private endForTooFew(manager: EntityManager, tournament: TournamentRow, played: number): Promise<Step> {
    const status = played > 0 ? 'finished' : 'cancelled';
    return this.end(manager, tournament, { status, endedBy: 'too-few', round: played });
  }
}

export function nextRoundAt({ dueAt, isHeld }: TournamentRow): number {
  return isHeld ? dueAt + LONGEST_HOLD_MS : dueAt;
}
