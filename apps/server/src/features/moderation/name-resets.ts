import type { EntityManager } from 'typeorm';
import { newId } from '../../platform/ids';
import { nameKey } from '../accounts/names';
import { rename, storedNameOf } from '../accounts/renaming';
import { MeasureRow } from './moderation.entities';

// Both of these need the user's row locked.

const GIVEN_NAME = /^Player \w{8}$/;

/** Gives the user a random name, and keeps their old one in the measure. */
export async function resetName(manager: EntityManager, measureId: string, userId: string): Promise<void> {
  const name = `Player ${newId(8)}`;
  const former = await storedNameOf(manager, userId);
  await manager.update(MeasureRow, { id: measureId }, { formerName: former.name, formerKey: former.key });
  await rename(manager, userId, { name, key: former.key && nameKey(name) });
}

/** Gives the old name back, unless the user has since chosen another. If a later reset still stands, that takes it over. */
export async function undoNameReset(manager: EntityManager, measureId: string, userId: string): Promise<void> {
  const resets = await manager.find(MeasureRow, { where: { userId, kind: 'reset-name' }, order: { at: 'ASC' } });
  const [own, ...later] = resets.slice(resets.findIndex(({ id }) => id === measureId));
  const next = later.find(({ reversedAt }) => reversedAt === null);
  const replaced = next ? { name: next.formerName, key: next.formerKey } : await storedNameOf(manager, userId);
  // A guest may have renamed themselves, or made an account.
  if (!own?.formerName || !GIVEN_NAME.test(replaced.name ?? '') || !own.formerKey !== !replaced.key) return;
  const { formerName, formerKey } = own;
  if (!next) return rename(manager, userId, { name: formerName, key: formerKey });
  await manager.update(MeasureRow, { id: own.id }, { formerName: next.formerName, formerKey: next.formerKey });
  await manager.update(MeasureRow, { id: next.id }, { formerName, formerKey });
}
