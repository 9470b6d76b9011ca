'use client';

import { type ReactNode, useCallback, useState } from 'react';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';
import { api } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { Featured } from './Featured';
import { Filler } from './Filler';

/** Something to watch at all times: the best live match, or else a recent one, or else one between bots. */
export function WatchScreen(): ReactNode {
  const { connection, user } = useSession();
  const [followed, setFollowed] = useState<string | null>(null);
  const [shown, setShown] = useState(0);
  const [isPlayingOn, setPlayingOn] = useState(false);

  // The lobby's news says when a match has begun, so there is no need to keep asking.
  const lobby = useWatched(followed ? null : connection, 'lobby').value;
  const occasion = `${shown} ${followed ? '' : (lobby?.matches.items.map(({ id }) => id).join() ?? '')}`;
  const { value, trouble } = useLoaded(useCallback(async () => ({ occasion, ...(await api.featured()) }), [occasion]));
  if (!value || !connection) return <NotLoaded trouble={trouble} />;

  // A player is reminded of their own match, and is not shown it here with no way to move.
  const isOwn = value.live?.players.some(({ id }) => id === user?.id);
  const live = isOwn || isPlayingOn ? null : value.live;
  if (live && !followed && value.occasion === occasion) setFollowed(live.id);
  const moveOn = (): void => {
    setFollowed(null);
    setShown(shown + 1);
  };

  if (followed) return <Featured key={followed} id={followed} connection={connection} onDone={moveOn} />;
  if (live) return <NotLoaded trouble={trouble} />;
  return <Filler key={shown} recent={value.recent} turn={shown} onDone={moveOn} onPlayOn={setPlayingOn} />;
}
