import type { AvatarName } from '@crumbtrail/protocol';
import { createListeners } from '@crumbtrail/ui';
import { useSyncExternalStore } from 'react';

/** What a list knows of a person. An account needs only its name. */
export interface Named {
  readonly name: string;
  readonly avatar?: AvatarName | null;
  /** False for a guest. */
  readonly account?: boolean;
  readonly id?: string;
}

export interface MenuSubject {
  readonly person: Named;
  /** The table at which the name was seen. A report then holds what they said there. It needs the person's `id`. */
  readonly tableId?: string;
  /** They sit with the viewer already, so there is nothing to invite them to. */
  readonly isTablemate?: boolean;
  /** The menu opens at its report form. */
  readonly isReporting?: boolean;
}

// The menu is kept apart from the name that opened it, since a live list can drop that row at any moment.
let subject: MenuSubject | null = null;
const { subscribe, notify } = createListeners();

export function openMenu(next: MenuSubject | null): void {
  subject = next;
  notify();
}

export function useMenuSubject(): MenuSubject | null {
  return useSyncExternalStore(
    subscribe,
    () => subject,
    () => null,
  );
}
