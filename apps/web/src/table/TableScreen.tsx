'use client';

import type { Table, User } from '@crumbtrail/protocol';
import { type ReactNode, useState } from 'react';
import { LiveMatch } from '../match/LiveMatch';
import { idInAddress } from '../site/addresses';
import { api } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { Lobby } from './Lobby';
import { useConnection } from './use-connection';
import { useTable } from './use-table';

interface Arrival {
  readonly user: User | null;
  readonly table: Table;
}

async function arrive(): Promise<Arrival> {
  // First, since this clears a cookie that the server no longer knows.
  const user = await api.me();
  return { user, table: await api.table(idInAddress()) };
}

/** One address for a whole evening's match: people gather at it, play at it, and see the result. */
export function TableScreen(): ReactNode {
  const { value, trouble } = useLoaded(arrive);
  return value ? <AtTable arrival={value} /> : <NotLoaded trouble={trouble} />;
}

function AtTable({ arrival }: { arrival: Arrival }): ReactNode {
  const [userId, setUserId] = useState(arrival.user?.id ?? null);
  const connection = useConnection(userId);
  const { table, isCutOff } = useTable(connection, arrival.table);

  if (!table.matchId) return <Lobby table={table} isCutOff={isCutOff} onSignedIn={({ id }) => setUserId(id)} />;
  if (!connection) return <NotLoaded />;
  return <LiveMatch key={userId} id={table.matchId} table={table} connection={connection} />;
}
