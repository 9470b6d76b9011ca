import type { Timeline } from '@crumbtrail/client';
import { itemAt, type Seat } from '@crumbtrail/engine';
import type { MatchRecord } from '@crumbtrail/record';
import { costliest, type Decision } from '@crumbtrail/review';
import { type SeatNames, type SheetSpec, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo, useState } from 'react';
import type { Moment, Perspective } from '../../shared/navigation/moment';
import type { ReplayData } from '../match/replay-data';
import { type Finding, isDecision, stepBefore } from '../review/finding';
import { FindingBar } from '../review/FindingBar';
import { reviewMessages } from '../review/messages';
import { REVIEW_SHEET, ReviewButton } from '../review/ReviewButton';
import { ReviewSheet } from '../review/ReviewSheet';
import { useReview } from '../review/use-review';
import { chanceGraphOf } from './chance-graph';
import type { ScoreGraph } from './score-graph';
import styles from './ScoreSheet.module.css';
import { Scrubber } from './Scrubber';
import { useMarkText } from './use-mark-text';
import type { Playhead } from './use-playhead';

interface Viewing {
  readonly replay: ReplayData;
  /** Without one, no review is offered. */
  readonly record: MatchRecord | undefined;
  readonly start: Partial<Moment>;
  readonly timeline: Timeline;
  readonly scoreGraph: ScoreGraph;
  readonly playhead: Playhead;
  readonly seatNames: SeatNames;
  readonly setPerspective: (perspective: Perspective) => void;
  /** Whether the viewer has just come back from trying a decision again. */
  readonly isBack: boolean;
  readonly onTry: (decision: Decision) => void;
}

/** What a review adds to the replay viewer. */
interface Reviewing {
  readonly isOn: boolean;
  /** The chances once they are known, and the score until then. */
  readonly graph: ScoreGraph;
  /** Changes the view. A seat's view also makes it the seat under review. */
  readonly onPerspective: (perspective: Perspective) => void;
  readonly sheets: readonly SheetSpec[];
  readonly bar: ReactNode;
  readonly button: ReactNode;
  readonly resultButton: ReactNode;
}

/** A moment at which the bar is shown. With no finding, a link has named it, and it shows any costly decision there. */
interface Spot {
  readonly step: number;
  readonly seat: Seat | null;
  readonly finding?: Finding;
}

export function useReviewing(viewing: Viewing): Reviewing {
  const { replay, record, start, timeline, scoreGraph, playhead, seatNames, setPerspective, isBack } = viewing;
  const { step, seek } = playhead;
  const t = useText(reviewMessages);
  const [isAsked, setAsked] = useState(start.review ?? false);
  const [whose, setWhose] = useState(seatNames.seat);
  const review = useReview(isAsked ? record : undefined, whose ?? 0);
  const { chances, decisions = [] } = review.findings ?? {};
  const graph = useMemo(
    () => (chances?.length ? chanceGraphOf(chances, timeline, whose) : scoreGraph),
    [chances, timeline, whose, scoreGraph],
  );
  const subject = { ...replay, seatNames: { ...seatNames, seat: replay.match.seat } };
  const textOf = useMarkText(graph, seatNames);

  const [spot, setSpot] = useState<Spot | null>(start.review ? { step, seat: whose } : null);
  const [latest, setLatest] = useState<Finding>();
  const [hasOpened, setOpened] = useState(false);
  if (spot && (spot.step !== step || spot.seat !== seatNames.seat || playhead.isPlaying)) setSpot(null);
  const isLinked = (made: Decision): boolean => made.seq === start.seq || stepBefore(timeline, made) === step;
  const finding = spot?.finding ?? (spot && whose !== null && costliest(decisions.filter(isLinked), whose)[0]);

  const onPerspective = (perspective: Perspective): void => {
    setPerspective(perspective);
    if (typeof perspective === 'number') setWhose(perspective);
  };
  const onOpen = (): void => {
    setAsked(true);
    setOpened(true);
    setSpot(null);
    seek(step);
  };
  const onShow = (shown: Finding): void => {
    const at = stepBefore(timeline, shown);
    seek(at);
    setLatest(shown);
    (isDecision(shown) ? onPerspective : setPerspective)(shown.seat);
    setSpot({ step: at, seat: shown.seat, finding: shown });
  };
  const onTry = (decision: Decision): void => {
    onShow(decision);
    viewing.onTry(decision);
  };

  const content = (
    <ReviewSheet
      {...{ review, subject, latest, onShow, onTry }}
      seat={whose}
      onSeat={(seat) => {
        onPerspective(seat);
        setLatest(undefined);
      }}
      graph={<Scrubber {...{ graph, step, textOf }} onSeek={seek} className={styles.chances} />}
      seq={itemAt(timeline.stops, step).seq}
      isCutShort={itemAt(timeline.stops, timeline.last).attendance.cutShort !== null}
    />
  );
  const isLinkToFindings = start.review && start.seq === undefined && !hasOpened;
  return {
    isOn: isAsked && record !== undefined,
    graph,
    onPerspective,
    sheets: record ? [{ id: REVIEW_SHEET, title: t('title'), content }] : [],
    bar: finding && (
      <FindingBar {...{ finding, subject, onTry }} onClose={() => setSpot(null)} onWatch={playhead.toggle} />
    ),
    button: record && <ReviewButton opensAtOnce={isBack || isLinkToFindings} onOpen={onOpen} />,
    resultButton: record && <ReviewButton onOpen={onOpen} />,
  };
}
