import { Database } from '@crumbtrail/postgres';
import { MISSES_TO_WITHDRAW } from '@crumbtrail/protocol';
import { Injectable } from '@nestjs/common';
import { type EntityManager, Not } from 'typeorm';
import { EntryRow } from './tournaments.entities';

const OPEN_ENTRIES = `
  select id, rated from tournament_entries entry join tournaments on id = tournament_id
  where user_id = $1 and entry.status = 'in' and ended_at is null`;

const ENTER = `
  insert into tournament_entries (tournament_id, user_id, status, entered_at, last_round, misses, missed_round)
  values ($1, $2, 'in', $3, 0, 0, 0) on conflict (tournament_id, user_id) do update set status = 'in', misses = 0`;

const MISSES = 'case when missed_round = $3 - 1 then misses + 1 else 1 end';

const COUNT_MISSES = `
  update tournament_entries set misses = ${MISSES}, missed_round = $3,
    status = case when status = 'in' and ${MISSES} >= ${MISSES_TO_WITHDRAW} then 'withdrawn' else status end
  where tournament_id = $1 and user_id = any($2) and missed_round < $3`;

const HAS_ENTERED = `
  select from tournament_entries join tournaments on id = tournament_id
  where user_id = $1 and $2 in (id, league_id) limit 1`;

/** A method that takes a manager needs the tournament locked. */
@Injectable()
export class EntryStore {
  constructor(private readonly database: Database) {}

  /** In order of entering. */
  allIn(tournamentId: string, manager = this.database.source.manager): Promise<EntryRow[]> {
    return manager.find(EntryRow, { where: { tournamentId }, order: { enteredAt: 'ASC', userId: 'ASC' } });
  }

  find(manager: EntityManager, tournamentId: string, userId: string): Promise<EntryRow | null> {
    return manager.findOneBy(EntryRow, { tournamentId, userId });
  }

  /** Someone who has played and withdrawn keeps their place. */
  placesTaken(manager: EntityManager, tournamentId: string): Promise<number> {
    return manager.countBy(EntryRow, { tournamentId, status: Not('removed') });
  }

  /** The tournaments that have not ended, and in which this user is entered. */
  openFor(userId: string, manager = this.database.source.manager): Promise<{ id: string; rated: boolean }[]> {
    return manager.query(OPEN_ENTRIES, [userId]);
  }

  /** `id` is a tournament's or a league's. */
  async hasEntered(manager: EntityManager, userId: string, id: string): Promise<boolean> {
    return (await manager.query<unknown[]>(HAS_ENTERED, [userId, id])).length > 0;
  }

  async enter(manager: EntityManager, tournamentId: string, userId: string): Promise<void> {
    await manager.query(ENTER, [tournamentId, userId, Date.now()]);
  }

  /** Nothing is kept of someone who withdraws before any round has called them. */
  async setStatus(
    manager: EntityManager,
    { tournamentId, userId, lastRound }: EntryRow,
    status: EntryRow['status'],
  ): Promise<void> {
    if (status === 'withdrawn' && lastRound === 0) await manager.delete(EntryRow, { tournamentId, userId });
    else await manager.update(EntryRow, { tournamentId, userId }, { status });
  }

  async markCalled(manager: EntityManager, tournamentId: string, round: number): Promise<void> {
    await manager.update(EntryRow, { tournamentId, status: 'in' }, { lastRound: round });
  }

  async countMisses(
    manager: EntityManager,
    tournamentId: string,
    round: number,
    userIds: readonly string[],
  ): Promise<void> {
    await manager.query(COUNT_MISSES, [tournamentId, userIds, round]);
  }
}
