import type { Seat } from '@crumbtrail/engine';
import {
  FLAVOURS_TO_WIN,
  flavoursOf,
  POINTS_TO_WIN,
  pointsOf,
  type PopcornEvent,
  type PopcornState,
} from '@crumbtrail/popcorn';
import type { Mark, Scoring } from '@crumbtrail/ui';
import { art } from './art';
import { scoringMessages } from './messages/scoring';

export const scoring: Scoring<PopcornState, PopcornEvent> = {
  text: scoringMessages,
  goal: 1,

  standing(state, seat) {
    const [points, flavours] = [pointsOf(state, seat), flavoursOf(state, seat)];
    return {
      height: Math.min(1, Math.max(points / POINTS_TO_WIN, flavours / FLAVOURS_TO_WIN)),
      values: { points, flavours },
    };
  },

  marks(events) {
    const marks: Mark[] = [];
    let chain: { seat: Seat; count: number; seq?: number } = { seat: 0, count: 0 };
    for (const event of events) {
      if (event.type === 'CardPlayed' || event.type === 'FusionDeclared') {
        chain = { seat: event.seat, count: 0 };
      } else if (event.type === 'VetoThrown' || event.type === 'VetoCountered') {
        // A chain has one mark, at its first veto, which grows with it.
        if (chain.count++ > 0) marks.pop();
        const { seat, count } = chain;
        chain.seq ??= event.seq;
        marks.push({ seq: chain.seq, seat, icon: art.veto, message: 'chain', values: { count }, isMajor: count > 1 });
      } else if (event.type === 'FusionCompleted') {
        marks.push({ seq: event.seq, seat: event.seat, icon: art.fusion, message: 'fusion', isMajor: true });
      }
    }
    return marks;
  },
};
