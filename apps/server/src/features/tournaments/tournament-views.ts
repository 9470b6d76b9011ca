import { clockFor } from '@crumbtrail/match';
import {
  type Cursor,
  type League,
  type ListedTournament,
  type Page,
  type Tournament,
  type TournamentMatch,
  type User,
} from '@crumbtrail/protocol';
import { NO_TOTALS, ranked } from '@crumbtrail/tournaments';
import { Injectable } from '@nestjs/common';
import { userOf } from '../../platform/auth/caller';
import { PlayerNames } from '../accounts/player-names';
import { EntryStore } from './entry.store';
import { LeagueStore } from './league.store';
import { RoundStore, type RoundTable } from './round.store';
import { nextRoundAt } from './rounds.service';
import { ScoreStore } from './score.store';
import { TournamentStore } from './tournament.store';
import type { TournamentRow } from './tournaments.entities';

const WHOLE = { standings: Infinity, tables: Infinity };

/** Reads tournaments. All of it is public, and the same for everyone. */
@Injectable()
export class TournamentViews {
  constructor(
    private readonly store: TournamentStore,
    private readonly entries: EntryStore,
    private readonly rounds: RoundStore,
    private readonly scores: ScoreStore,
    private readonly leagues: LeagueStore,
    private readonly players: PlayerNames,
  ) {}

  list(when: 'upcoming' | 'past', after: Cursor): Promise<Page<ListedTournament>> {
    return this.store.page(when, after);
  }

  /** Each part is read after those that rest on it, so a finished round never shows without its points. */
  async read(id: string, most: { standings: number; tables: number } = WHOLE): Promise<Tournament> {
    const tournament = await this.store.mustFind(id);
    const { status, round, startsAt, stage, isHeld, endedAt, endedBy, organiserId } = tournament;
    const allTables = await this.rounds.tablesOf(tournament);
    const totals = await this.scores.totalsIn(id);
    const entries = new Map((await this.entries.allIn(id)).map((entry) => [entry.userId, entry]));
    // An erased player has no entry, but keeps a nameless row, so that nobody else's rank moves.
    const everyone = ranked(
      [...new Set([...entries.keys(), ...totals.keys()])].map((userId) => ({
        ...(totals.get(userId) ?? NO_TOTALS),
        userId,
        entry: entries.get(userId)?.status ?? 'withdrawn',
        missedRound: entries.get(userId)?.missedRound ?? 0,
      })),
    );
    const [standings, tables] = [everyone.slice(0, most.standings), allTables.slice(0, most.tables)];
    const seats = tables.flatMap((table) => table.seats);
    const { person } = await this.players.lookUp([{ userId: organiserId }, ...standings, ...seats]);
    const namesOf = (some: RoundTable['seats']): string[] =>
      some.flatMap(({ userId }) => (userId ? person(userId).name : []));
    return {
      ...formatOf(tournament, person(organiserId)),
      ...{ status, round, startsAt, stage, isHeld, endedAt, endedBy },
      league: await this.leagueOf(tournament),
      entrants: everyone.filter(({ entry }) => entry === 'in').length,
      until: stage === 'waiting' ? nextRoundAt(tournament) : stage === 'check-in' ? tournament.dueAt : null,
      tables: tables.map(({ seats: taken, ...table }) => ({
        ...table,
        players: namesOf(taken),
        missing: namesOf(taken.filter(({ ready }) => !ready)),
        bots: taken.filter(({ userId }) => !userId).length,
      })),
      tableCount: allTables.length,
      standings: standings.map(({ userId, ...standing }) => ({ ...userOf(person(userId)), ...standing })),
      standingCount: everyone.length,
      now: Date.now(),
    };
  }

  async matchesOf(id: string, after: Cursor): Promise<Page<TournamentMatch>> {
    await this.store.mustFind(id);
    const { items, next } = await this.scores.matchesIn(id, after);
    const { player } = await this.players.lookUp(items.flatMap(({ seats }) => seats));
    return {
      items: items.map((match) => ({
        ...match,
        seats: match.seats.map((seat) => ({ player: player(seat), points: seat.points })),
      })),
      next,
    };
  }

  private async leagueOf({ leagueId, night }: TournamentRow): Promise<Tournament['league']> {
    const league = leagueId ? await this.leagues.find(leagueId) : null;
    return league && { id: league.id, night: night ?? 1, nights: league.nights };
  }
}

/** The fields that a tournament and a league share. */
export function formatOf(
  { id, name, game, rounds, rated, breakMs, checkInMs, clock }: TournamentRow,
  organiser: User,
): Pick<League, 'id' | 'name' | 'game' | 'rounds' | 'rated' | 'breakMs' | 'checkInMs' | 'clock' | 'organiser'> {
  return { id, name, game, rounds, rated, breakMs, checkInMs, clock: clockFor(clock, 2), organiser: userOf(organiser) };
}
