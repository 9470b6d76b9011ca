import type { Table } from '@crumbtrail/protocol';
import { useSession } from '../../shared/session/session';

/** Whether the viewer has asked for a seat in the next match. */
export function useIsWaiting({ latecomers }: Table): boolean {
  const { user } = useSession();
  return latecomers.some(({ id }) => id === user?.id);
}

export function useIsRemoved({ removed }: Table): boolean {
  const { user } = useSession();
  return removed.some(({ id }) => id === user?.id);
}
