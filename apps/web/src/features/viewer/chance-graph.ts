import type { Timeline } from '@crumbtrail/client';
import { itemAt, range, type Seat } from '@crumbtrail/engine';
import { type Chances, turningPoints } from '@crumbtrail/review';
import { uiArt } from '@crumbtrail/ui';
import { stepBefore } from '../review/finding';
import { reviewMessages } from '../review/messages';
import type { ScoreGraph } from './score-graph';

/** Each seat's chance to win, in the score graph's form. A line runs straight from one chain's start to the next. */
export function chanceGraphOf(chances: readonly Chances[], timeline: Timeline, reviewed: Seat | null): ScoreGraph {
  const { last } = timeline;
  const known = chances.map(({ seq, shares }) => ({ step: timeline.stepOf(seq), shares }));
  const sharesAt = range(last + 1).map((step) => {
    const from = known.findLast((point) => point.step <= step) ?? itemAt(known, 0);
    const to = known.find((point) => point.step > step) ?? from;
    const along = to === from ? 0 : (step - from.step) / (to.step - from.step);
    return from.shares.map((share, seat) => share + along * (itemAt(to.shares, seat) - share));
  });
  return {
    last,
    lines: itemAt(known, 0).shares.map((_, seat) => sharesAt.map((shares) => itemAt(shares, seat))),
    hasGoal: true,
    text: reviewMessages,
    review: { seat: reviewed },
    marks: turningPoints(chances).map((point) => {
      const { seq, seat, before, after } = point;
      const step = stepBefore(timeline, point);
      return {
        seq,
        seat,
        step,
        icon: uiArt.review.turningPoint,
        message: 'swing',
        values: { before, after },
        isMajor: true,
      };
    }),
  };
}
