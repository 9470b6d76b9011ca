'use client';

import { ErrorBoundary } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { idIn } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useWakeLock } from '../match/use-wake-lock';
import { AnonymousSession } from './AnonymousSession';
import { findSubject } from './find-subject';
import { LeagueOnScreen } from './LeagueOnScreen';
import { Loading, Missing, Reloading } from './Notices';
import { TableOnScreen } from './TableOnScreen';
import { ASK_AGAIN_MS } from './timing';
import { TournamentOnScreen } from './TournamentOnScreen';

/** A table, a tournament or a league on a TV. Nobody is there to press anything, so every failure mends itself. */
export function RoomScreen(): ReactNode {
  const address = useAddress();
  useWakeLock(true);
  return (
    <AnonymousSession>
      <ErrorBoundary fallback={<Reloading />}>
        {address ? <Subject key={address.href} address={address} /> : <Loading />}
      </ErrorBoundary>
    </AnonymousSession>
  );
}

function Subject({ address }: { address: URL }): ReactNode {
  const id = idIn(address.pathname);
  const screenKey = /^#([\w-]{1,64})$/.exec(address.hash)?.[1];
  const { data: kind } = useQuery({
    queryKey: ['screen', id, screenKey],
    queryFn: () => findSubject(id, screenKey),
    refetchInterval: ({ state }) => !state.data && ASK_AGAIN_MS,
  });
  switch (kind) {
    case 'table':
      return <TableOnScreen id={id} screenKey={screenKey} />;
    case 'tournament':
      return <TournamentOnScreen id={id} />;
    case 'league':
      return <LeagueOnScreen id={id} />;
    case null:
      return <Missing />;
    case undefined:
      return <Loading />;
  }
}
