import type { Timeline } from '@crumbtrail/client';
import type { Decision, TurningPoint } from '@crumbtrail/review';
import type { SeatNames } from '@crumbtrail/ui';
import type { MatchWithUi } from '../../shared/games/match-with-ui';
import type { ReplayData } from '../match/replay-data';

/** What a review points at in a match. */
export type Finding = Decision | TurningPoint;

/** The match that the findings are about. In `seatNames`, "you" is whoever reads them, and not the seat on show. */
export interface Subject extends Pick<ReplayData, 'events'> {
  readonly match: MatchWithUi;
  readonly seatNames: SeatNames;
}

export function isDecision(finding: Finding): finding is Decision {
  return 'played' in finding;
}

/** The step just before it happened: a decision's question, or the height of a turning point's chain. */
export function stepBefore(timeline: Timeline, { seq }: Finding): number {
  return Math.max(timeline.stepOf(seq) - 1, 0);
}
