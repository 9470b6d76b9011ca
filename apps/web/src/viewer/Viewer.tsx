import { Timeline } from '@crumbtrail/client';
import { itemAt, type Seat } from '@crumbtrail/engine';
import { tableFor } from '@crumbtrail/table-catalog';
import { Button, type Chrome, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useCompany } from '../match/company';
import { MatchTable } from '../match/MatchTable';
import { HANDS_OFF } from '../match/use-controls';
import { viewerMessages } from './messages';
import { type Moment, type Vantage, viewerOf } from './moment';
import { PlayOn } from './PlayOn';
import { raceOf } from './race';
import { RaceSheet } from './RaceSheet';
import type { Reel } from './reel';
import { Sharing } from './Sharing';
import { MORE_SHEET, Transport } from './Transport';
import { usePlayhead } from './use-playhead';

export interface ViewerProps extends Pick<Chrome, 'chat' | 'sheets' | 'dispute'> {
  readonly reel: Reel;
  /** With a `seq` it opens paused there, and without one it plays from the start. */
  readonly start?: Partial<Moment>;
  /** A line above the controls. */
  readonly notice?: ReactNode;
  /** More buttons for the moment shown, beside "Play on from here". `seq` is the first event of its step. */
  readonly extraActions?: (seq: number) => ReactNode;
  /** Told of every moment shown, and whether the match ends with it. */
  readonly onMoment?: (moment: Moment, isLast: boolean) => void;
  /** Told when the viewer starts to play on against bots, and when they come back. */
  readonly onPlayOn?: (isPlayingOn: boolean) => void;
}

/** A match to move through at will, from any seat, on its game's own table. The reel must hold at least the deal. */
export function Viewer({
  reel,
  start = {},
  notice,
  extraActions,
  onMoment,
  onPlayOn,
  chat,
  dispute,
  sheets = [],
}: ViewerProps): ReactNode {
  const t = useText(viewerMessages);
  const { events, isLocal } = reel;
  const table = tableFor(reel.match.game);

  const [vantage, setVantage] = useState<Vantage>(() => {
    const isNoSeat = typeof start.as === 'number' && start.as >= reel.match.players.length;
    return (isNoSeat ? null : start.as) ?? reel.match.seat ?? 'all';
  });
  const seat = typeof vantage === 'number' ? vantage : null;
  const match = useMemo(() => ({ ...reel.match, seat }), [reel.match, seat]);
  const open = useMemo(() => new Timeline(reel.match, events, 'spectator'), [reel.match, events]);
  const seen = useMemo(() => new Timeline(reel.match, events, viewerOf(vantage)), [reel.match, events, vantage]);
  const race = useMemo(() => raceOf(table, open), [table, open]);

  const playhead = usePlayhead(race, { step: open.stepOf(start.seq ?? 0), isPlaying: start.seq === undefined });
  const { step, seek } = playhead;
  const position = useMemo(() => seen.positionAt(step), [seen, step]);
  const { seq, state } = position;
  const sinceSeq = open.stops[step - 1]?.seq ?? 0;
  const remarks = useMemo(() => reel.remarks.filter(({ afterSeq }) => afterSeq <= seq), [reel.remarks, seq]);
  const company = useCompany(match, position.attendance);
  const [playingOnAs, setPlayingOnAs] = useState<Seat | null>(null);
  const playOnAs = (heir: Seat | null): void => {
    setPlayingOnAs(heir);
    onPlayOn?.(heir !== null);
  };

  const isLast = step === race.last && playingOnAs === null;
  const tell = useEffectEvent((moment: Moment, isEnd: boolean) => onMoment?.(moment, isEnd));
  useEffect(() => {
    tell({ seq, as: vantage }, isLast);
  }, [seq, vantage, isLast]);

  if (playingOnAs !== null) {
    const past = events.filter((event) => event.seq <= seq);
    return <PlayOn match={reel.match} seat={playingOnAs} past={past} onBack={() => playOnAs(null)} />;
  }

  // The seat that is being looked through takes over, or else the one whose move it is.
  const status = match.rules.status(state);
  const isInPlay = seat !== null && !match.rules.isOut?.(state, seat);
  const heir = status.kind === 'result' ? undefined : isInPlay ? seat : status.waiting[0];
  const playOn =
    heir === undefined
      ? null
      : (): void => {
          seek(step);
          playOnAs(heir);
        };
  const actions = (
    <>
      {playOn && heir !== undefined && (
        <Button tone="gold" onPress={playOn}>
          {t('playOn', { name: itemAt(company.names, heir) })}
        </Button>
      )}
      {extraActions?.(sinceSeq + 1)}
      {!isLocal && <Sharing matchId={match.id} moment={{ seq, as: vantage }} />}
    </>
  );
  const more = <RaceSheet {...{ table, company, race, step, state, actions }} onSeek={seek} />;

  return (
    <MatchTable
      {...{ match, position, remarks, chat, dispute, isLocal }}
      controls={HANDS_OFF}
      caption={t('caption.as', { as: seat === null ? vantage : 'seat', name: company.names[seat ?? 0] ?? '' })}
      footer={false}
      sheets={[...sheets, { id: MORE_SHEET, title: t('more.title'), content: more }]}
      hindsight={{
        events: open.events,
        seq,
        sinceSeq,
        hasJumped: playhead.hasJumped,
        onSeek: (to) => seek(open.stepOf(to)),
      }}
      transport={
        <Transport {...{ table, company, race, playhead, vantage, notice }} onVantage={setVantage} onPlayOn={playOn} />
      }
    />
  );
}
