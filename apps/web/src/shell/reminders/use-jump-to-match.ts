import { isCompetitive, type Presence } from '@crumbtrail/protocol';
import { playCue } from '@crumbtrail/ui';
import { useRouter } from 'next/navigation';
import { useEffect, useRef } from 'react';
import { addresses, idIn } from '../../shared/navigation/addresses';

/** Goes to a ranked or a tournament's match when it is dealt. A page that is opened during one is only reminded of it. */
export function useJumpToMatch(presence: Presence | null): void {
  const router = useRouter();
  const known = useRef<Presence | null>(null);
  useEffect(() => {
    const before = known.current;
    known.current = presence ?? before;
    if (!presence || before?.user.id !== presence.user.id) return;
    const match = presence.matches.find(
      (live) => isCompetitive(live) && !before.matches.some(({ id }) => id === live.id),
    );
    if (!match || idIn(location.pathname) === match.tableId) return;
    // The ready check has rung already.
    if (!before.queue.readyBy) playCue('summons');
    router.push(addresses.table(match.tableId));
  }, [presence, router]);
}
