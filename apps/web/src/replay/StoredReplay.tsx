import { ApiError } from '@crumbtrail/client';
import { type MatchRecord, readRecord, UnreadableRecord } from '@crumbtrail/record';
import { tableFor } from '@crumbtrail/table-catalog';
import { LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { chatTab } from '../chat/ChatRooms';
import { useAudienceChat } from '../chat/use-chat';
import { ChainActions } from '../disputes/ChainActions';
import { DisputeSheet } from '../disputes/DisputeSheet';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { Notice, NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import type { Reel } from '../viewer/reel';
import type { ViewerProps } from '../viewer/Viewer';
import { checkRecord } from './check-record';
import { replayMessages } from './messages';
import { RecordViewer } from './RecordViewer';
import { Unreadable } from './Unreadable';

type Options = Omit<ViewerProps, 'reel' | 'sheets' | 'chat'>;

interface Replay {
  readonly reel: Reel;
  readonly record: MatchRecord;
}

async function loadReplay(id: string): Promise<Replay | UnreadableRecord | { liveAt: string }> {
  const [info, bytes, remarks] = await Promise.all([
    api.match(id),
    api.recordBytes(id).catch((error: unknown) => {
      if (error instanceof ApiError && error.code === 'not-over') return null;
      throw error;
    }),
    api.remarks(id),
  ]);
  if (!bytes) return { liveAt: info.tableId };
  try {
    const record = readRecord(bytes);
    const table = tableFor(record.game);
    await table.preload();
    const match = { ...info, rules: table.game, cards: record.cards };
    return { record, reel: { match, events: record.events, remarks, isLocal: false } };
  } catch (error) {
    if (error instanceof UnreadableRecord) return error;
    throw error;
  }
}

/** A finished match of this server's in the viewer, with its badge and what its spectators said. */
export function StoredReplay({ id, ...options }: Options & { id: string }): ReactNode {
  const t = useText(replayMessages);
  const { value, trouble } = useLoaded(useCallback(() => loadReplay(id), [id]));
  if (!value) return <NotLoaded trouble={trouble} />;
  if (value instanceof UnreadableRecord) return <Unreadable reason={value.reason} />;
  if ('reel' in value) return <Loaded {...value} {...options} />;
  return (
    <Notice icon={uiArt.replay} title={t('live.title')} detail={t('live.detail')}>
      <LinkButton tone="gold" href={addresses.table(value.liveAt)}>
        {t('live.watch')}
      </LinkButton>
    </Notice>
  );
}

function Loaded({ record, reel, ...options }: Replay & Options): ReactNode {
  const fault = useLoaded(useCallback(() => checkRecord(record), [record])).value;
  const audience = useAudienceChat(reel.match, 'replay');
  const { match } = reel;
  const extraActions = (seq: number): ReactNode => (
    <>
      {options.extraActions?.(seq)}
      <ChainActions match={match} seq={seq} />
    </>
  );
  const dispute =
    match.seat === null ? undefined : (seq: number): ReactNode => <DisputeSheet match={match} seq={seq} />;
  return (
    <RecordViewer
      {...options}
      {...{ reel, fault, extraActions, dispute }}
      signer={record.key}
      chat={chatTab(audience)}
    />
  );
}
