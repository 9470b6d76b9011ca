'use client';

import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { NotLoaded } from '../../shell/Notice';
import { Featured } from './Featured';
import { IdleReplay } from './IdleReplay';

/** Something to watch at all times: the best live match, or else a recent one, or else one between bots. */
export function WatchScreen(): ReactNode {
  const { connection, user } = useSession();
  const [followed, setFollowed] = useState<string | null>(null);
  const [shown, setShown] = useState(0);
  const [isBusy, setBusy] = useState(false);

  // The lobby topic says when a match has begun, so there is no need to poll.
  const lobby = useTopic(followed ? null : connection, 'lobby').value;
  const query = useQuery({
    queryKey: ['featured', shown, lobby?.matches.items.map(({ id }) => id).join() ?? ''],
    queryFn: () => api('GET /featured'),
    enabled: !followed,
    placeholderData: keepPreviousData,
    staleTime: 'static',
  });
  const moveOn = (): void => {
    setFollowed(null);
    setShown(shown + 1);
  };
  if (followed && connection) return <Featured key={followed} id={followed} connection={connection} onDone={moveOn} />;
  if (!query.data || !connection) return <NotLoaded query={query} />;

  // A player is reminded of their own match, and is not shown it here with no way to move.
  const { live, recent } = query.data;
  if (live && !isBusy && !live.players.some(({ id }) => id === user?.id)) {
    if (!query.isPlaceholderData) setFollowed(live.id);
    return <NotLoaded query={query} />;
  }
  return <IdleReplay key={shown} recent={recent} turn={shown} onDone={moveOn} onBusy={setBusy} />;
}
