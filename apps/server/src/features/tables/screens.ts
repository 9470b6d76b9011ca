import type { User } from '@crumbtrail/protocol';
import { isSameSecret } from '../../platform/tokens';
import { requireHost } from './seating';
import type { Member, StoredTable } from './stored-table';

// What the room's screen may show of a table.

/** The member whose screen key this is, for as long as they may see the table themselves. */
export function ownerOfScreenKey({ members }: StoredTable, screenKey: string | undefined): Member | undefined {
  if (screenKey === undefined) return undefined;
  return members.find((member) => member.status === 'in' && isSameSecret(screenKey, member.screenKey));
}

export function putInviteOnScreen(table: StoredTable, caller: User, inviteOnScreen: boolean): StoredTable {
  requireHost(table, caller);
  return inviteOnScreen === table.inviteOnScreen ? table : { ...table, inviteOnScreen };
}
