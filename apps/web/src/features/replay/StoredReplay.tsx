import { type MatchRecord, readRecord, UnreadableRecord } from '@crumbtrail/record';
import { LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { errorCodeOf } from '../../shared/api/errors';
import { addresses } from '../../shared/navigation/addresses';
import { Notice, NotLoaded } from '../../shell/Notice';
import { chatTab } from '../chat/ChatRooms';
import { useAudienceChat } from '../chat/use-chat';
import { ChainActions } from '../disputes/ChainActions';
import { DisputeSheet } from '../disputes/DisputeSheet';
import type { ReplayData } from '../match/replay-data';
import { loadMatchWithUi } from '../match/use-match';
import type { ViewerProps } from '../viewer/Viewer';
import { useRecordCheck } from './check-record';
import { replayMessages } from './messages';
import { RecordViewer } from './RecordViewer';
import { Unreadable } from './Unreadable';

type Options = Omit<ViewerProps, 'replay' | 'record' | 'sheets' | 'chat'>;

interface Replay {
  readonly replay: ReplayData;
  readonly record: MatchRecord;
}

async function loadReplay(id: string): Promise<Replay | UnreadableRecord | { liveAt: string }> {
  const params = { id };
  const [match, bytes, { remarks }] = await Promise.all([
    // Not the record's cards, whose names a moderator cannot hide.
    loadMatchWithUi(id),
    api.bytes('GET /matches/:id/record', { params }).catch((error: unknown) => {
      if (errorCodeOf(error) === 'not-over') return null;
      throw error;
    }),
    api('GET /matches/:id/remarks', { params }),
  ]);
  if (!bytes) return { liveAt: match.tableId };
  try {
    const record = await readRecord(bytes);

    return { record, replay: { match, events: record.events, remarks, isLocal: false } };
  } catch (error) {
    if (error instanceof UnreadableRecord) return error;
    throw error;
  }
}

/** A finished match of this server's in the viewer, with its badge and what its spectators said. */
export function StoredReplay({ id, ...options }: Options & { id: string }): ReactNode {
  const t = useText(replayMessages);
  const query = useQuery({ queryKey: ['replay', id], queryFn: () => loadReplay(id), staleTime: 'static' });
  const value = query.data;
  if (!value) return <NotLoaded query={query} />;
  if (value instanceof UnreadableRecord) return <Unreadable reason={value.reason} />;
  if ('replay' in value) return <Loaded {...value} {...options} />;
  return (
    <Notice icon={uiArt.replay} title={t('live.title')} detail={t('live.detail')}>
      <LinkButton tone="gold" href={addresses.table(value.liveAt)}>
        {t('live.watch')}
      </LinkButton>
    </Notice>
  );
}

function Loaded({ record, replay, ...options }: Replay & Options): ReactNode {
  const fault = useRecordCheck(record);
  const audience = useAudienceChat(replay.match, 'replay');
  const { match } = replay;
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
      {...{ replay, record, fault, extraActions, dispute }}
      signer={record.key}
      chat={chatTab(audience)}
    />
  );
}
