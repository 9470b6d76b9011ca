'use client';

import type { Player } from '@crumbtrail/protocol';
import { MAX_RECORD_BYTES, type MatchRecord, readRecord, UnreadableRecord } from '@crumbtrail/record';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback, useMemo, useState } from 'react';
import { Fallback } from '../site/Fallback';
import { Notice } from '../site/Notice';
import { useFilePicker } from '../site/use-file-picker';
import { useLoaded } from '../site/use-loaded';
import type { Reel } from '../viewer/reel';
import { checkRecord, type Fault } from './check-record';
import { replayMessages } from './messages';
import { RecordViewer } from './RecordViewer';
import { type Unreadability, Unreadable } from './Unreadable';

interface Checked {
  readonly record: MatchRecord;
  readonly fault: Fault | null;
}

/** Several times what any real match needs. A record can keep every rule and still be too much for a page to draw. */
const MOST = { events: 12_000, kindsOfCard: 300, nameLength: 200 };

function isOutlandish({ events, cards }: MatchRecord): boolean {
  const isWordy = cards.some(({ names }) => Object.values(names).some((name) => name.length > MOST.nameLength));
  return events.length > MOST.events || cards.length > MOST.kindsOfCard || isWordy;
}

/** Nothing of a file is drawn before it has been checked. */
async function openRecord(file: File): Promise<Checked | Unreadability> {
  if (file.size > MAX_RECORD_BYTES) return 'too-large';
  try {
    const record = readRecord(new Uint8Array(await file.arrayBuffer()));
    if (isOutlandish(record)) return 'outlandish';
    const [fault] = await Promise.all([checkRecord(record), tableFor(record.game).preload()]);
    return { record, fault };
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
        // A record can keep every rule and still hold cards that no table can draw.
        <Fallback key={chosen.number} instead={<Unreadable reason="damaged">{button}</Unreadable>}>
          <Opening file={chosen.file} wayOut={button} onPick={pick} />
        </Fallback>
      ) : (
        <Notice icon={uiArt.file} title={t('file.title')} detail={t('file.pitch')}>
          {button}
        </Notice>
      )}
    </>
  );
}

interface Ways {
  readonly wayOut: ReactNode;
  readonly onPick: () => void;
}

function Opening({ file, ...ways }: Ways & { file: File }): ReactNode {
  const t = useText(replayMessages);
  const opened = useLoaded(useCallback(() => openRecord(file), [file])).value;
  if (!opened) return <Notice icon={uiArt.file} title={t('file.reading')} isWaiting />;
  return typeof opened === 'string' ? (
    <Unreadable reason={opened}>{ways.wayOut}</Unreadable>
  ) : (
    <Opened {...opened} {...ways} />
  );
}

function Opened({ record, fault, wayOut, onPick }: Checked & Ways): ReactNode {
  const t = useText(replayMessages);
  const reel = useMemo((): Reel => {
    const { match: id, game, cards, cardSet, clock, ranked, seats, events } = record;
    const players = seats.map(({ bot }, seat): Player =>
      bot
        ? { id: null, name: null, account: false, bot }
        : { id: '', name: t('player', { number: seat + 1 }), account: false, bot: null },
    );
    const match = {
      id,
      tableId: '',
      game,
      rules: tableFor(game).game,
      cards,
      cardSet,
      clock,
      ranked,
      players,
      seat: null,
    };
    return { match, events, remarks: [], isLocal: true };
  }, [record, t]);
  return (
    <RecordViewer
      {...{ reel, fault, wayOut }}
      signer={record.key}
      extraActions={() => <Button onPress={onPick}>{t('file.another')}</Button>}
    />
  );
}
