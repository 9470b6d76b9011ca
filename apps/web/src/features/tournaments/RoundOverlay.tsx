'use client';

import { onDemand } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { useSession } from '../../shared/session/session';

const RoundCalls = onDemand(() => import('./RoundCalls')).part(({ RoundCalls }) => RoundCalls);

/** On every page, so it fetches its script only for someone whom a round has called. */
export function RoundOverlay(): ReactNode {
  const { presence, user } = useSession();
  const [calledId, setCalledId] = useState<string | null>(null);
  if (presence?.checkIns.length && calledId !== presence.user.id) setCalledId(presence.user.id);
  return calledId === user?.id && <RoundCalls key={calledId} />;
}
