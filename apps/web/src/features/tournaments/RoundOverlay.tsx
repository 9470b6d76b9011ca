'use client';

import { onDemand } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { useIsRoomScreen } from '../../shared/navigation/use-is-room-screen';
import { useSession } from '../../shared/session/session';

const RoundCalls = onDemand(() => import('./RoundCalls')).part(({ RoundCalls }) => RoundCalls);

/** On every page, so it fetches its script only for someone whom a round has called. */
export function RoundOverlay(): ReactNode {
  const { presence, user } = useSession();
  const isRoomScreen = useIsRoomScreen();
  const [calledId, setCalledId] = useState<string | null>(null);
  if (presence?.checkIns.length && calledId !== presence.user.id) setCalledId(presence.user.id);
  return !isRoomScreen && calledId === user?.id && <RoundCalls key={calledId} />;
}
