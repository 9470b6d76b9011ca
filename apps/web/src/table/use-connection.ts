import { Connection } from '@crumbtrail/client';
import { SOCKET_PATH } from '@crumbtrail/protocol';
import { useEffect, useState } from 'react';

/** A socket is signed in as it opens, so a new user needs a new one. Null until there is one for this user. */
export function useConnection(userId: string | null): Connection | null {
  const [opened, setOpened] = useState<{ userId: string | null; connection: Connection } | null>(null);
  useEffect(() => {
    const address = location.origin.replace(/^http/, 'ws') + SOCKET_PATH;
    const connection = new Connection(() => new WebSocket(address));
    setOpened({ userId, connection });
    return () => connection.close();
  }, [userId]);
  return opened?.userId === userId ? opened.connection : null;
}
