import type { EntityManager } from 'typeorm';

/** An advisory lock on one game's ratings, held until the transaction ends. Moves never take one. */
export async function lockRatings(manager: EntityManager, game: string): Promise<void> {
  await manager.query('select pg_advisory_xact_lock(hashtext($1), hashtext($2))', ['ratings', game]);
}
