'use client';

import type { OwnMeasure } from '@crumbtrail/protocol';
import { onDemand } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { api } from '../../shared/api/api';
import { longestSanction } from '../../shared/session/sanctions';
import { useSession } from '../../shared/session/session';

const Banned = onDemand(() => import('./Banned')).part(({ Banned }) => Banned);

/** Shows a banned user their ban in place of any page. A ban closes the socket, so each drop is a reason to check. */
export function BanGate({ children }: { children: ReactNode }): ReactNode {
  const { connection, user } = useSession();
  const [ban, setBan] = useState<OwnMeasure | null>(null);
  const isSignedIn = user !== null;
  useEffect(() => {
    if (!isSignedIn) return;
    const check = async (): Promise<void> => {
      const { measures } = await api('GET /me/status');
      setBan(longestSanction(measures, 'ban') ?? null);
    };
    return connection?.listen({ onOpen: () => setBan(null), onDrop: () => void check().catch(() => undefined) });
  }, [connection, isSignedIn]);
  return ban && user ? <Banned ban={ban} user={user} /> : children;
}
