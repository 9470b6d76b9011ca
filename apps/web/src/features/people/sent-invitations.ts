import { INVITATION_MS } from '@crumbtrail/protocol';
import { createListeners } from '@crumbtrail/ui';
import { useSyncExternalStore } from 'react';
import { api } from '../../shared/api/api';

// What this page has sent is kept here, since the server never says what became of an invitation.
const standing = new Set<string>();
const { subscribe, notify } = createListeners();

export async function sendInvitation(id: string, name: string): Promise<void> {
  await api('POST /tables/:id/invitations', { params: { id }, body: { name } });
  const key = `${id} ${name}`;
  if (standing.has(key)) return;
  standing.add(key);
  notify();
  setTimeout(() => {
    standing.delete(key);
    notify();
  }, INVITATION_MS);
}

/** Whether this page has invited them to that table, and the invitation has not lapsed. */
export function useIsInvited(tableId: string, name: string): boolean {
  return useSyncExternalStore(subscribe, () => standing.has(`${tableId} ${name}`));
}
