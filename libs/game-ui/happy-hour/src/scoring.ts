import { boardOf, type HappyHourEvent, type HappyHourState } from '@crumbtrail/happy-hour';
import type { Mark, Scoring } from '@crumbtrail/ui';
import { art } from './art';
import { scoringMessages } from './messages/scoring';

export const scoring: Scoring<HappyHourState, HappyHourEvent> = {
  text: scoringMessages,
  goal: null,

  standing(state, seat) {
    const { points, alive } = boardOf(state, seat);
    return { height: points, values: { points, alive: alive ? 'yes' : 'no' } };
  },

  marks: (events) =>
    events.flatMap((event): Mark[] => {
      const { seq } = event;
      if (event.type === 'SeatDied')
        return [{ seq, seat: event.seat, icon: art.dead, message: 'death', isMajor: true }];
      if (event.type !== 'OrganLost') return [];
      const { seat, organ } = event;
      return [{ seq, seat, icon: art.organs[organ], message: 'organ', values: { organ }, isMajor: false }];
    }),
};
