import { Timeline } from '@crumbtrail/client';
import { itemAt, type Seat } from '@crumbtrail/engine';
import type { MatchRecord } from '@crumbtrail/record';
import type { Decision } from '@crumbtrail/review';
import { Button, type Chrome, SeekableStory, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from 'react';
import { useSeatNames } from '../../shared/games/seat-names';
import { type Moment, type Perspective, viewerOf } from '../../shared/navigation/moment';
import { MatchTable } from '../match/MatchTable';
import type { ReplayData } from '../match/replay-data';
import { NO_CONTROLS } from '../match/use-controls';
import { viewerMessages } from './messages';
import { PlayOn } from './PlayOn';
import { scoreGraphOf } from './score-graph';
import { ScoreSheet } from './ScoreSheet';
import { Sharing } from './Sharing';
import { MORE_SHEET, Transport } from './Transport';
import { usePlayhead } from './use-playhead';
import { useReviewing } from './use-reviewing';

export interface ViewerProps extends Pick<Chrome, 'chat' | 'sheets' | 'dispute'> {
  readonly replay: ReplayData;
  /** The replay's record, if that may be reviewed. */
  readonly record?: MatchRecord;
  /** With a `seq` or a review it opens paused, and otherwise it plays from the start. */
  readonly start?: Partial<Moment>;
  /** A line above the controls. */
  readonly notice?: ReactNode;
  /** More buttons for the moment shown, beside "Play on from here". `seq` is the first event of its step. */
  readonly extraActions?: (seq: number) => ReactNode;
  /** Called with every moment shown, and whether it is the last. */
  readonly onMoment?: (moment: Partial<Moment>, isLast: boolean) => void;
  /** Called when the viewer starts or stops reviewing, or playing on against bots. */
  readonly onBusy?: (isBusy: boolean) => void;
}

/** The replay viewer: any step of a match, from any seat. `replay` must hold at least the deal. */
export function Viewer({
  replay,
  record,
  start = {},
  notice,
  extraActions,
  onMoment,
  onBusy,
  chat,
  dispute,
  sheets = [],
}: ViewerProps): ReactNode {
  const t = useText(viewerMessages);
  const { events, isLocal } = replay;
  const game = replay.match.ui;

  const [perspective, setPerspective] = useState<Perspective>(() => {
    const isNoSeat = typeof start.as === 'number' && start.as >= replay.match.players.length;
    return (isNoSeat ? null : start.as) ?? replay.match.seat ?? 'all';
  });
  const seat = typeof perspective === 'number' ? perspective : null;
  const match = useMemo(() => ({ ...replay.match, seat }), [replay.match, seat]);
  const open = useMemo(() => new Timeline(replay.match, events, 'spectator'), [replay.match, events]);
  const seen = useMemo(
    () => new Timeline(replay.match, events, viewerOf(perspective)),
    [replay.match, events, perspective],
  );
  const graph = useMemo(() => scoreGraphOf(replay.match, open), [replay.match, open]);

  const playhead = usePlayhead(graph, {
    step: open.stepOf(start.seq ?? 0),
    isPlaying: start.seq === undefined && !start.review,
  });
  const { step, seek } = playhead;
  const position = useMemo(() => seen.positionAt(step), [seen, step]);
  const { seq, state } = position;
  const sinceSeq = open.stops[step - 1]?.seq ?? 0;
  const remarks = useMemo(() => replay.remarks.filter(({ afterSeq }) => afterSeq <= seq), [replay.remarks, seq]);
  const seatNames = useSeatNames(match, position.attendance);
  const [playingOnAs, setPlayingOnAs] = useState<Seat | null>(null);
  /** The decision that is being tried again, or that just was. */
  const [tried, setTried] = useState<Decision>();
  const playOnAs = (ownSeat: Seat, decision?: Decision): void => {
    setPlayingOnAs(ownSeat);
    setTried(decision);
  };
  const review = useReviewing({
    ...{ replay, record, start, playhead, seatNames, setPerspective },
    timeline: open,
    scoreGraph: graph,
    isBack: tried !== undefined,
    onTry: (decision) => playOnAs(decision.seat, decision),
  });

  const isBusy = playingOnAs !== null || review.isOn;
  const reportBusy = useEffectEvent((isNow: boolean) => onBusy?.(isNow));
  useEffect(() => {
    reportBusy(isBusy);
    return () => reportBusy(false);
  }, [isBusy]);

  const isLast = step === graph.last && !isBusy;
  // With no `seq`, a reload opens the findings again.
  const isOnFindings = review.isOn && step === 0;
  const report = useEffectEvent((moment: Partial<Moment>, isEnd: boolean) => onMoment?.(moment, isEnd));
  useEffect(() => {
    report({ seq: isOnFindings ? undefined : seq, as: perspective, review: review.isOn }, isLast);
  }, [seq, perspective, review.isOn, isOnFindings, isLast]);

  if (playingOnAs !== null) {
    // A decision may lie between two steps: in a window, after others had passed.
    const past = events.filter((event) => event.seq <= (tried ? tried.seq - 1 : seq));
    return (
      <PlayOn
        match={replay.match}
        seat={playingOnAs}
        past={past}
        advice={tried?.best}
        onBack={() => setPlayingOnAs(null)}
      />
    );
  }

  // The viewer takes the seat whose view is shown, or else the seat that is to move.
  const status = match.rules.status(state);
  const isInPlay = seat !== null && !match.rules.isOut?.(state, seat);
  const ownSeat = status.kind === 'result' ? undefined : isInPlay ? seat : status.waiting[0];
  const playOn =
    ownSeat === undefined
      ? null
      : (): void => {
          seek(step);
          playOnAs(ownSeat);
        };
  const actions = (
    <>
      {playOn && ownSeat !== undefined && (
        <Button tone="gold" onPress={playOn}>
          {t('playOn', { name: itemAt(seatNames.names, ownSeat) })}
        </Button>
      )}
      {extraActions?.(sinceSeq + 1)}
      {!isLocal && <Sharing matchId={match.id} moment={{ seq, as: perspective, review: review.isOn }} />}
    </>
  );
  const more = <ScoreSheet {...{ game, seatNames, graph, step, state, actions }} onSeek={seek} />;

  return (
    <MatchTable
      {...{ match, position, remarks, chat, dispute, isLocal }}
      controls={NO_CONTROLS}
      caption={t('caption.as', { as: seat === null ? perspective : 'seat', name: seatNames.names[seat ?? 0] ?? '' })}
      footer={false}
      resultAction={review.resultButton}
      sheets={[...sheets, ...review.sheets, { id: MORE_SHEET, title: t('more.title'), content: more }]}
      end={open.stops.at(-1)}
      playback={{
        events: open.events,
        seq,
        sinceSeq,
        hasJumped: playhead.hasJumped,
        onSeek: (to) => seek(open.stepOf(to)),
        Story: SeekableStory,
      }}
      transport={
        <>
          {review.bar}
          <Transport
            {...{ seatNames, playhead, perspective, notice }}
            graph={review.graph}
            reviewButton={review.button}
            onPerspective={review.onPerspective}
            onPlayOn={playOn}
          />
        </>
      }
    />
  );
}
