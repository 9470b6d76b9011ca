'use client';

import { Connection } from '@crumbtrail/client';
import { type Site, SOCKET_PATH, type User } from '@crumbtrail/protocol';
import { unlockSound } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { api } from '../site/api';
import { useLoaded } from '../site/use-loaded';
import { Banned, useBan } from './Banned';
import { ReadyCheck } from './ReadyCheck';
import { SessionContext } from './session';
import { useWatched } from './use-watched';

const loadUser = (): Promise<User | null> => api.me();
const loadSite = (): Promise<Site> => api.site();

/** Who this browser is, and the one socket that every part of a page shares. */
export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const first = useLoaded(loadUser).value;
  const [latest, setUser] = useState<User | null>();
  const user = latest === undefined ? first : latest;
  const identity = user === undefined ? null : `${user?.id ?? ''} ${String(user?.account)}`;
  const [opened, setOpened] = useState<{ identity: string; connection: Connection } | null>(null);

  // A socket is signed in as it opens, so another user needs another socket.
  useEffect(() => {
    if (identity === null) return;
    const connection = new Connection(() => new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH));
    // It may have dropped because the session was ended elsewhere.
    connection.listen({ onDrop: () => void loadUser().then(setUser, () => undefined) });
    setOpened({ identity, connection });
    return () => connection.close();
  }, [identity]);

  useEffect(() => {
    const gestures = ['pointerup', 'keydown'];
    for (const gesture of gestures) document.addEventListener(gesture, unlockSound);
    return () => gestures.forEach((gesture) => document.removeEventListener(gesture, unlockSound));
  }, []);

  const connection = opened?.identity === identity ? opened.connection : null;
  const presence = useWatched(user ? connection : null, 'me').value;
  const site = useLoaded(loadSite).value ?? null;
  const ban = useBan(user ? connection : null);
  const session = useMemo(
    () => ({ connection, user: user ?? null, presence, site, setUser }),
    [connection, user, presence, site],
  );
  return (
    <SessionContext value={session}>
      {ban && user ? <Banned ban={ban} user={user} /> : children}
      <ReadyCheck />
    </SessionContext>
  );
}
