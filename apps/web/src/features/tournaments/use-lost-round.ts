import type { CheckIn, Presence } from '@crumbtrail/protocol';
import { useState } from 'react';
import { useSession } from '../../shared/session/session';

/** A check-in that closed and gave the viewer no match. */
export interface LostRound extends CheckIn {
  /** False if they withdrew or were removed, or the tournament ended. */
  readonly isMissed: boolean;
}

export function lostBetween(before: Presence, after: Presence): LostRound | undefined {
  const lost = before.checkIns.find(
    ({ tournament: { id }, round }) =>
      !after.checkIns.some((open) => open.tournament.id === id && open.round === round) &&
      !after.matches.some(({ tournamentId }) => tournamentId === id),
  );
  return lost && { ...lost, isMissed: !lost.isReady && after.now >= lost.until };
}

/** The round that the viewer last lost, until they dismiss it or another calls them. */
export function useLostRound(): [lost: LostRound | null, dismiss: () => void] {
  const { presence } = useSession();
  const [last, setLast] = useState(presence);
  const [lost, setLost] = useState<LostRound | null>(null);
  if (presence && presence !== last) {
    setLast(presence);
    setLost(presence.checkIns.length > 0 ? null : ((last && lostBetween(last, presence)) ?? lost));
  }
  return [lost, () => setLost(null)];
}
