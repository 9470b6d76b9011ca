import type { Connection } from '@crumbtrail/client';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { useApiQuery } from '../../shared/api/use-api-query';
import { connectAnonymously } from '../../shared/session/connect';
import { type Session, SessionContext } from '../../shared/session/session';
import { ASK_AGAIN_MS } from './timing';

/** A session with no user, whoever is signed in to this browser. */
export function AnonymousSession({ children }: { children: ReactNode }): ReactNode {
  const [connection, setConnection] = useState<Connection | null>(null);
  const { data: site = null, refetch } = useApiQuery(
    'GET /site',
    {},
    { refetchInterval: ({ state }) => state.status === 'error' && ASK_AGAIN_MS },
  );
  useEffect(() => {
    const opened = connectAnonymously();
    // A server that has restarted may have another address for its invites.
    opened.listen({ onOpen: () => void refetch({ cancelRefetch: false }) });
    setConnection(opened);
    return () => opened.close();
  }, [refetch]);

  const session = useMemo(
    (): Session => ({ connection, site, user: null, presence: null, setUser: () => undefined }),
    [connection, site],
  );
  return <SessionContext value={session}>{children}</SessionContext>;
}
