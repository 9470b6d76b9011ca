import type { EntityManager } from 'typeorm';

/** An advisory lock, held until the transaction ends. Moves never take one. */
export async function lockForGame(manager: EntityManager, purpose: 'ratings' | 'queue', game: string): Promise<void> {
  await manager.query('select pg_advisory_xact_lock(hashtext($1), hashtext($2))', [purpose, game]);
}
