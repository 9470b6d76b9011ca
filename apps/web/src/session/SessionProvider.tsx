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

/**
 * A guest's sign-up, in any tab, drops their sockets just before its answer brings the new cookie. To ask who we are in
 * between would send the old one, and have the new one cleared.
 */
const NEW_COOKIE_MS = 1500;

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
    let recheck: ReturnType<typeof setTimeout> | undefined;
    const askAgain = (): void => {
      recheck = undefined;
      loadUser().then(setUser, () => undefined);
    };
    // It may have dropped because the session was ended elsewhere.
    connection.listen({ onDrop: () => void (recheck ??= setTimeout(askAgain, NEW_COOKIE_MS)) });
    setOpened({ identity, connection });
    return () => {
      connection.close();
      clearTimeout(recheck);
    };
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
