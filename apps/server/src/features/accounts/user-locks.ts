import type { EntityManager } from 'typeorm';

// A transaction that stores something of a user's takes one of these, so that an erasure cannot miss what it stores.

/** Blocks these users' erasure until the transaction ends. False if any of them has been erased. */
export async function holdUsers(manager: EntityManager, ids: readonly string[]): Promise<boolean> {
  // In the order of JavaScript's sort, by which several calls of `lockUser` go.
  const query = `select from users where id = any($1) and name <> '' order by id collate "C" for share`;
  return (await manager.query<unknown[]>(query, [ids])).length === new Set(ids).size;
}

/** As {@link holdUsers}, and one transaction at a time, so that a burst of requests cannot pass a cap together. */
export async function lockUser(manager: EntityManager, id: string): Promise<boolean> {
  const query = "select from users where id = $1 and name <> '' for no key update";
  return (await manager.query<unknown[]>(query, [id])).length > 0;
}

/** As {@link lockUser} for each, in the order of {@link holdUsers}. */
export async function lockUsers(manager: EntityManager, ids: readonly string[]): Promise<void> {
  await manager.query(`select from users where id = any($1) and name <> '' order by id collate "C" for no key update`, [
    ids,
  ]);
}
