'use client';

import type { Connection } from '@crumbtrail/client';
import type { Table } from '@crumbtrail/protocol';
import { LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';
import { addresses, idIn } from '../../shared/navigation/addresses';
import { useAddress } from '../../shared/navigation/use-address';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { Notice, NotLoaded } from '../../shell/Notice';
import { useChat } from '../chat/use-chat';
import { Arriving } from './Arriving';
import { PrivateTableGate } from './Join';
import { LiveMatch } from './LiveMatch';
import { tableMessages } from './messages';
import { WaitingRoom } from './WaitingRoom';

/** A private table's key is in the fragment, which a browser sends to no server by itself. */
async function enterTable(address: URL, isSignedIn: boolean): Promise<Table | 'needs-a-name'> {
  const params = { id: idIn(address.pathname) };
  const key = address.hash.slice(1);
  try {
    return await api('GET /tables/:id', { params });
  } catch (error) {
    if (errorCodeOf(error) !== 'not-found' || !/^[\w-]{1,64}$/.test(key)) throw error;
    return isSignedIn ? api('POST /tables/:id/members', { params, body: { key } }) : 'needs-a-name';
  }
}

/** A table's page: its waiting room, its match and the result, for any number of rematches. */
export function TableScreen(): ReactNode {
  const { connection, user } = useSession();
  const isSignedIn = user !== null;
  const address = useAddress();
  const [isFirstPage] = useState(connection === null);
  const query = useQuery({
    queryKey: ['table', address?.href, isSignedIn],
    // There is a connection once the user is known. Asking sooner would mean asking twice.
    queryFn: address && connection ? () => enterTable(address, isSignedIn) : skipToken,
    // The table stays on screen while its visitor becomes a guest. After that the socket keeps it fresh.
    placeholderData: (last, lastQuery) => (lastQuery?.queryKey[1] === address?.href ? last : undefined),
    staleTime: 'static',
  });
  const table = query.data;
  if (table === 'needs-a-name') return <PrivateTableGate />;
  if (table) return <OpenTable key={table.id} first={table} {...{ connection, isFirstPage }} />;
  return isFirstPage ? <Arriving query={query} /> : <NotLoaded query={query} />;
}

interface OpenTableProps {
  readonly first: Table;
  readonly connection: Connection | null;
  readonly isFirstPage: boolean;
}

function OpenTable({ first, connection, isFirstPage }: OpenTableProps): ReactNode {
  const t = useText(tableMessages);
  const { user } = useSession();
  const { value, error, refusal } = useTopic(connection, 'table', first.id);
  const table = value ?? first;
  const chat = useChat(table);

  // The result stays on screen when someone else reopens the table, until this viewer dismisses it.
  const [seen, setSeen] = useState(table.matchId);
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (table.matchId && table.matchId !== seen) setSeen(table.matchId);
  const matchId = table.matchId ?? (seen === dismissed ? null : seen);

  if (refusal && table.tournament)
    return (
      <Notice icon={uiArt.tournament} title={t('gone.title', { why: 'closed' })} detail={t('gone.tournament')}>
        <LinkButton tone="gold" href={addresses.tournament(table.tournament.id)}>
          {t('gone.tournament.back')}
        </LinkButton>
      </Notice>
    );
  if (refusal) {
    const why = table.ranked
      ? 'ranked'
      : refusal.code === 'removed'
        ? 'removed'
        : refusal.reason
          ? 'private'
          : 'closed';
    return (
      <Notice icon={uiArt.lost} title={t('gone.title', { why })} detail={t(`gone.${why}`)}>
        <LinkButton tone="gold" href={addresses.lobby}>
          {t('gone.lobby')}
        </LinkButton>
      </Notice>
    );
  }
  const showResult = (): void => {
    setSeen(table.lastMatchId);
    setDismissed(null);
  };
  if (!matchId) return <WaitingRoom {...{ table, chat, error }} onShowResult={showResult} />;
  const isFirstScreen = isFirstPage && matchId === first.matchId;
  const Pending = isFirstScreen ? Arriving : NotLoaded;
  if (!connection) return <Pending />;
  return (
    <LiveMatch
      key={`${matchId} ${user?.id ?? ''}`}
      id={matchId}
      {...{ table, chat, connection, Pending, isFirstScreen }}
      onMoveOn={() => setDismissed(matchId)}
    />
  );
}
