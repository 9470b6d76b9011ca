import type { Tournament } from '@crumbtrail/protocol';
import { useMemo } from 'react';
import type { Load } from '../api/LoadStatus';
import { useApiQuery } from '../api/use-api-query';
import { useSession } from '../session/session';
import { useTopic } from '../session/use-topic';
import { isCutShort, mergeFrame } from './merge-frame';

/** How often a tournament that is too big for its frame is loaded whole, while it keeps changing. */
const RELOAD_MS = 15_000;

export interface LiveTournament {
  /** Null until it has loaded. */
  readonly tournament: Tournament | null;
  /** For `NotLoaded` or `LoadStatus`. */
  readonly query: Load;
  /** Why it may be out of date. */
  readonly error: Error | null;
}

/** Loads a tournament and keeps it fresh. A null id loads nothing. A page may use this once, as with any topic. */
export function useTournament(id: string | null): LiveTournament {
  const { connection } = useSession();
  const { value, error } = useTopic(id ? connection : null, 'tournament', id ?? '');
  const frame = value?.id === id ? value : null;
  const query = useApiQuery(
    'GET /tournaments/:id',
    { params: { id: id ?? '' } },
    {
      enabled: id !== null,
      refetchInterval: ({ state }) =>
        frame !== null && isCutShort(frame) && frame.now > (state.data?.now ?? 0) && RELOAD_MS,
    },
  );
  const whole = query.data ?? null;
  const tournament = useMemo(() => (frame && whole ? mergeFrame(frame, whole) : (frame ?? whole)), [frame, whole]);
  return { tournament, query, error };
}
