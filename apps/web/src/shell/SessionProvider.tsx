'use client';

import type { Connection } from '@crumbtrail/client';
import type { SiteSettings, User } from '@crumbtrail/protocol';
import { unlockSound } from '@crumbtrail/ui';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { LoadError } from '../shared/api/LoadStatus';
import { useApiQuery } from '../shared/api/use-api-query';
import { connect } from '../shared/session/connect';
import { loadUser } from '../shared/session/load-user';
import { SessionContext } from '../shared/session/session';
import { useTopic } from '../shared/session/use-topic';
import { ReadyCheck } from './reminders/ReadyCheck';
import styles from './SessionProvider.module.css';

/**
 * A guest's sign-up, in any tab, closes their sockets just before its response sets the new cookie. A `GET /me` in
 * between would send the old cookie, and the server would clear the new one.
 */
const NEW_COOKIE_MS = 1500;
const RETRY_MS = 5000;

/** No page works without these two, so they are retried after any error. */
const UNTIL_LOADED = {
  staleTime: 'static',
  refetchInterval: ({ state }: { state: { status: string } }) => state.status === 'error' && RETRY_MS,
} as const;

/** Provides the current user and the one socket, which stays open from page to page. */
export function SessionProvider({ children }: { children: ReactNode }): ReactNode {
  const queryClient = useQueryClient();
  const me = useQuery({ queryKey: ['me'], queryFn: loadUser, ...UNTIL_LOADED });
  const siteQuery = useApiQuery('GET /site', {}, UNTIL_LOADED);
  const [latest, setUser] = useState<User | null>();
  const user = latest === undefined ? me.data : latest;
  const identity = user === undefined ? null : `${user?.id ?? ''} ${String(user?.account)}`;
  const [opened, setOpened] = useState<{ identity: string; connection: Connection } | null>(null);

  // A socket is signed in as it opens, so another user needs another socket.
  useEffect(() => {
    if (identity === null) return;
    const connection = connect();
    let recheck: ReturnType<typeof setTimeout> | undefined;
    const askAgain = (): void => {
      recheck = undefined;
      loadUser().then(setUser, () => undefined);
    };
    // It may have dropped because the session was ended elsewhere.
    connection.listen({ onDrop: () => void (recheck ??= setTimeout(askAgain, NEW_COOKIE_MS)) });
    // Another tab may have signed in, and no page load will come to show it.
    addEventListener('focus', askAgain);
    setOpened({ identity, connection });
    return () => {
      connection.close();
      removeEventListener('focus', askAgain);
      clearTimeout(recheck);
      // What the page shows was loaded for the last user.
      void queryClient.invalidateQueries();
    };
  }, [identity, queryClient]);

  useEffect(() => {
    const gestures = ['pointerup', 'keydown'];
    for (const gesture of gestures) document.addEventListener(gesture, unlockSound);
    return () => gestures.forEach((gesture) => document.removeEventListener(gesture, unlockSound));
  }, []);

  const connection = opened?.identity === identity ? opened.connection : null;
  const presence = useTopic(user ? connection : null, 'me').value;
  const heard = useTopic(connection, 'site').value;
  // Kept while one user's socket gives way to the next's, so that the page does not go back to what it first loaded.
  const [settings, setSettings] = useState<SiteSettings | null>(null);
  if (heard && heard !== settings) setSettings(heard);
  const site = useMemo(() => (siteQuery.data ? { ...siteQuery.data, ...settings } : null), [siteQuery.data, settings]);

  const session = useMemo(
    () => ({ connection, user: user ?? null, presence, site, setUser }),
    [connection, user, presence, site],
  );
  const failed = [me, siteQuery].find((query) => query.data === undefined && query.isError);
  return (
    <SessionContext value={session}>
      {children}
      <ReadyCheck />
      {failed && (
        <div className={styles.failed}>
          <LoadError query={failed} />
        </div>
      )}
    </SessionContext>
  );
}
