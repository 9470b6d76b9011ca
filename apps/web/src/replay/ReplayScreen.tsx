'use client';

import { type LoadedMatch, loadMatch, type Position, replayPositions } from '@crumbtrail/client';
import { itemAt } from '@crumbtrail/engine';
import type { Remark } from '@crumbtrail/protocol';
import { type Controls, LinkButton, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { MatchTable } from '../match/MatchTable';
import { addresses, idInAddress } from '../site/addresses';
import { api } from '../site/api';
import { Notice, NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';
import { replayMessages } from './messages';
import { Transport } from './Transport';

interface Replay {
  readonly match: LoadedMatch;
  readonly positions: readonly Position[];
  readonly remarks: readonly Remark[];
}

const HANDS_OFF: Controls = {
  legal: [],
  missed: [],
  isLocked: true,
  countdown: null,
  receipts: [],
  act: () => undefined,
  say: () => Promise.resolve(false),
};

async function loadReplay(): Promise<Replay> {
  const match = await loadMatch(api, idInAddress());
  const [events, remarks] = await Promise.all([api.events(match.id), api.remarks(match.id)]);
  return { match, remarks, positions: replayPositions(match, events) };
}

/** A finished match, rebuilt in the browser from its events, as the viewer saw it. */
export function ReplayScreen(): ReactNode {
  const t = useText(replayMessages);
  const { value: replay, trouble } = useLoaded(loadReplay);
  const [step, setStep] = useState(0);
  if (!replay) return <NotLoaded trouble={trouble} />;

  const { match, positions, remarks } = replay;
  const position = itemAt(positions, step);
  const last = positions.length - 1;
  const end = itemAt(positions, last);
  if (match.rules.status(end.state).kind !== 'result' && !end.attendance.cutShort) {
    return (
      <Notice icon={uiArt.replay} title={t('live.title')} detail={t('live.detail')}>
        <LinkButton tone="gold" href={addresses.table(match.tableId)}>
          {t('live.watch')}
        </LinkButton>
      </Notice>
    );
  }
  return (
    <MatchTable
      match={match}
      position={position}
      remarks={remarks.filter(({ afterSeq }) => afterSeq <= position.seq)}
      controls={HANDS_OFF}
      caption={t('caption')}
      footer={<Transport step={step} last={last} onStep={setStep} />}
    />
  );
}
