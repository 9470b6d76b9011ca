'use client';

import type { Player } from '@crumbtrail/protocol';
import { type MatchRecord, MAX_RECORD_BYTES, readRecord, UnreadableRecord } from '@crumbtrail/record';
import { Button, ErrorBoundary, uiArt, useFilePicker, useText } from '@crumbtrail/ui';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo, useState } from 'react';
import { type MatchWithUi, withUi } from '../../shared/games/match-with-ui';
import { Notice } from '../../shell/Notice';
import type { ReplayData } from '../match/replay-data';
import { checkRecord, type Fault } from './check-record';
import { replayMessages } from './messages';
import { RecordViewer } from './RecordViewer';
import { Unreadable, type UnreadableReason } from './Unreadable';

interface Checked {
  readonly record: MatchRecord;
  readonly match: MatchWithUi;
  readonly fault: Fault | null;
}

/** Several times the size of any real match. A valid record can still be too large to draw. */
const DRAW_LIMITS = { events: 12_000, kindsOfCard: 300, nameLength: 200 };

function isTooLargeToDraw({ events, cards }: MatchRecord): boolean {
  const isWordy = cards.some(({ names }) => Object.values(names).some((name) => name.length > DRAW_LIMITS.nameLength));
  return events.length > DRAW_LIMITS.events || cards.length > DRAW_LIMITS.kindsOfCard || isWordy;
}

/** Reads and verifies a file before any of it is drawn. */
async function openRecord(file: File): Promise<Checked | UnreadableReason> {
  if (file.size > MAX_RECORD_BYTES) return 'too-large';
  try {
    const record = await readRecord(new Uint8Array(await file.arrayBuffer()));
    if (isTooLargeToDraw(record)) return 'outlandish';
    const { match: id, game, rulesVersion, cards, cardSet, clock, ranked } = record;
    const info = {
      id,
      game,
      rulesVersion,
      cards,
      cardSet,
      clock,
      ranked,
      tableId: '',
      visibility: 'private' as const,
      players: [],
      seat: null,
    };
    const [fault, match] = await Promise.all([checkRecord(record), withUi(info)]);
    return { record, match, fault };
  } catch (error) {
    return error instanceof UnreadableRecord ? error.reason : 'unopened';
  }
}

/** Plays a downloaded record. Neither the file nor anything in it leaves the browser. */
export function RecordScreen(): ReactNode {
  const t = useText(replayMessages);
  const [chosen, setChosen] = useState<{ file: File; number: number } | null>(null);
  const { input, pick } = useFilePicker((file) => setChosen({ file, number: (chosen?.number ?? 0) + 1 }));
  const button = (
    <Button tone="gold" onPress={pick}>
      {t('file.choose')}
    </Button>
  );
  return (
    <>
      {input}
      {chosen ? (
        // A valid record can still hold cards that the game's UI cannot draw.
        <ErrorBoundary key={chosen.number} fallback={<Unreadable reason="damaged">{button}</Unreadable>}>
          <Opening {...chosen} retryButton={button} onPick={pick} />
        </ErrorBoundary>
      ) : (
        <Notice icon={uiArt.file} title={t('file.title')} detail={t('file.pitch')}>
          {button}
        </Notice>
      )}
    </>
  );
}

interface RetryProps {
  readonly retryButton: ReactNode;
  readonly onPick: () => void;
}

function Opening({ file, number, ...retry }: RetryProps & { file: File; number: number }): ReactNode {
  const t = useText(replayMessages);
  const opened = useQuery({
    queryKey: ['record-file', number],
    queryFn: () => openRecord(file),
    staleTime: 'static',
  }).data;
  if (!opened) return <Notice icon={uiArt.file} title={t('file.reading')} isWaiting />;
  return typeof opened === 'string' ? (
    <Unreadable reason={opened}>{retry.retryButton}</Unreadable>
  ) : (
    <Opened {...opened} {...retry} />
  );
}

function Opened({ record, match, fault, retryButton, onPick }: Checked & RetryProps): ReactNode {
  const t = useText(replayMessages);
  const replay = useMemo((): ReplayData => {
    const { seats, events } = record;
    // A record names nobody, and does not say who was a guest, so nobody is marked as one.
    const players = seats.map(({ bot }, seat): Player =>
      bot
        ? { id: null, name: null, account: false, bot }
        : { id: '', name: t('player', { number: seat + 1 }), account: true, avatar: null, bot: null },
    );
    return { match: { ...match, players }, events, remarks: [], isLocal: true };
  }, [record, match, t]);
  return (
    <RecordViewer
      {...{ replay, record, fault, retryButton }}
      signer={record.key}
      extraActions={() => <Button onPress={onPick}>{t('file.another')}</Button>}
    />
  );
}
