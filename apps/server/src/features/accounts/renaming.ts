import { itemAt } from '@crumbtrail/engine';
import type { EntityManager } from 'typeorm';
import { reserveNames } from './name.store';

/** Only an account's name has a key. */
export interface StoredName {
  readonly name: string;
  readonly key: string | null;
}

export async function storedNameOf(manager: EntityManager, userId: string): Promise<StoredName> {
  return itemAt(
    await manager.query<StoredName[]>('select name, name_key as key from users where id = $1', [userId]),
    0,
  );
}

/** An account's earlier names stay reserved for it. */
export async function rename(manager: EntityManager, userId: string, { name, key }: StoredName): Promise<void> {
  await manager.query('update users set name = $2, name_key = $3 where id = $1', [userId, name, key]);
  if (key) await reserveNames(manager, [{ id: userId, names: [name] }]);
}
