import type { EntityManager } from 'typeorm';

// A transaction that stores something of a user's takes one of these, so that an erasure cannot miss what it stores.

/** Blocks these users' erasure until the transaction ends. False if any of them has been erased. */
export function holdUsers(manager: EntityManager, ids: readonly string[]): Promise<boolean> {
  return lockRows(manager, ids, 'share');
}

/** As {@link holdUsers}, and one transaction at a time, so that a burst of requests cannot pass a cap together. */
export function lockUsers(manager: EntityManager, ids: readonly string[]): Promise<boolean> {
  return lockRows(manager, ids, 'no key update');
}

export function lockUser(manager: EntityManager, id: string): Promise<boolean> {
  return lockUsers(manager, [id]);
}

async function lockRows(
  manager: EntityManager,
  ids: readonly string[],
  mode: 'share' | 'no key update',
): Promise<boolean> {
  // In the order of JavaScript's sort, by which several calls of `lockUser` go.
  const query = `select from users where id = any($1) and name <> '' order by id collate "C" for ${mode}`;
  return (await manager.query<unknown[]>(query, [ids])).length === new Set(ids).size;
}
