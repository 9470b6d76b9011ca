import type { EntityManager } from 'typeorm';
import { TournamentRow } from './tournaments.entities';

/**
 * Every change to a tournament takes this lock first, and a league's nights share one. It is not the row's own lock, which an
 * erasure takes after the user's. Returns the tournament as it is once the lock is held.
 */
export async function lockTournament(manager: EntityManager, id: string): Promise<TournamentRow | null> {
  await manager.query(
    `select pg_advisory_xact_lock(hashtext('tournament'), hashtext(coalesce(league_id, id))) from tournaments where id = $1`,
    [id],
  );
  return manager.findOneBy(TournamentRow, { id });
}
