import type { EntityManager } from 'typeorm';

/** Takes a named lock until the transaction ends. False, with no wait, if another transaction has it. */
export async function tryLock(manager: EntityManager, name: string): Promise<boolean> {
  const query = 'select pg_try_advisory_xact_lock(hashtext($1)) as "isOurs"';
  return (await manager.query<{ isOurs: boolean }[]>(query, [name]))[0]?.isOurs === true;
}
