'use client';

import type { Connection } from '@crumbtrail/client';
import type { Table } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { useChat } from '../chat/use-chat';
import { LiveMatch } from '../match/LiveMatch';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';
import { addresses, idInAddress } from '../site/addresses';
import { api, troubleOf } from '../site/api';
import { Notice, NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { Gathering } from './Gathering';
import { Doorstep } from './Join';
import { tableMessages } from './messages';

/** A private table's key is in the fragment, which a browser sends to no server by itself. */
async function arrive(isSignedIn: boolean): Promise<Table | 'needs-a-name'> {
  const key = location.hash.slice(1);
  try {
    return await api.table(idInAddress());
  } catch (error) {
    if (troubleOf(error) !== 'not-found' || !/^[\w-]{1,64}$/.test(key)) throw error;
    return isSignedIn ? api.admit(idInAddress(), key) : 'needs-a-name';
  }
}

/** One address for a whole evening: people gather at it, play, see the result and gather again. */
export function TableScreen(): ReactNode {
  const { connection, user } = useSession();
  const isSignedIn = user !== null;
  const { value, trouble } = useLoaded(useCallback(() => arrive(isSignedIn), [isSignedIn]));
  if (value === 'needs-a-name') return <Doorstep />;
  return value ? <AtTable first={value} connection={connection} /> : <NotLoaded trouble={trouble} />;
}

function AtTable({ first, connection }: { first: Table; connection: Connection | null }): ReactNode {
  const t = useText(tableMessages);
  const { user } = useSession();
  const { value, state } = useWatched(connection, 'table', first.id);
  const table = value ?? first;
  const chat = useChat(table);
  useEffect(() => void tableFor(table.game).preload(), [table.game]);

  // Whoever is looking at a result stays with it when someone else reopens the table, until they choose to move on.
  const [seen, setSeen] = useState(table.matchId);
  const [dismissed, setDismissed] = useState<string | null>(null);
  if (table.matchId && table.matchId !== seen) setSeen(table.matchId);
  const matchId = table.matchId ?? (seen === dismissed ? null : seen);

  if (state === 'gone') {
    return (
      <Notice icon={uiArt.lost} title={t('gone.title')} detail={t(table.ranked ? 'gone.ranked' : 'gone.detail')}>
        <LinkButton tone="gold" href={addresses.lobby}>
          {t('gone.lobby')}
        </LinkButton>
      </Notice>
    );
  }
  if (!matchId) return <Gathering table={table} chat={chat} isCutOff={state === 'cut-off'} />;
  if (!connection) return <NotLoaded />;
  return (
    <LiveMatch
      key={`${matchId} ${user?.id ?? ''}`}
      id={matchId}
      {...{ table, chat, connection }}
      onMoveOn={() => setDismissed(matchId)}
    />
  );
}
