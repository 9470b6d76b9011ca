import type { EntityManager } from 'typeorm';

/** Held until the transaction ends. Play itself never takes one. */
export async function lockForGame(manager: EntityManager, purpose: 'ratings' | 'queue', game: string): Promise<void> {
  await manager.query('select pg_advisory_xact_lock(hashtext($1), hashtext($2))', [purpose, game]);
}
