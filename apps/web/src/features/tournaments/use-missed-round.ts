import type { CheckIn, Presence } from '@crumbtrail/protocol';
import { useState } from 'react';
import { useSession } from '../../shared/session/session';

/** The check-in that ran out between two presences. One that closes early was withdrawn from, or cancelled. */
export function missedBetween(before: Presence, after: Presence): CheckIn | undefined {
  return before.checkIns.find(
    ({ tournament: { id }, isReady, until }) =>
      !isReady &&
      after.now >= until &&
      !after.checkIns.some(({ tournament }) => tournament.id === id) &&
      !after.matches.some(({ tournamentId }) => tournamentId === id),
  );
}

/** The round that the viewer last missed, until they dismiss it or another calls them. */
export function useMissedRound(): [missed: CheckIn | null, dismiss: () => void] {
  const { presence } = useSession();
  const [last, setLast] = useState(presence);
  const [missed, setMissed] = useState<CheckIn | null>(null);
  if (presence && presence !== last) {
    setLast(presence);
    setMissed((last && missedBetween(last, presence)) ?? (presence.checkIns.length > 0 ? null : missed));
  }
  return [missed, () => setMissed(null)];
}
