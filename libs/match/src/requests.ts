import type { Refusal, Seat } from '@crumbtrail/engine';
import type { MatchEvent } from '@crumbtrail/protocol';
import type { MatchLog } from './log';

/** What a person can ask of a match, as opposed to its game. */
export type MatchRequest = 'leave' | 'return' | 'pause' | 'resume';

const RANKED: Refusal = { rule: 'ranked', reason: 'not-in-ranked-play' };

/** The event that grants a request to a live match, or null where there is nothing to change. */
export function eventFor(request: MatchRequest, seat: Seat, log: MatchLog): MatchEvent | Refusal | null {
  const { departures, pausedBy } = log.attendance;
  const hasLeft = departures[seat] !== null;
  switch (request) {
    case 'leave':
      return hasLeft ? null : { type: 'SeatLeft', seat, why: log.isOut(seat) ? 'out' : 'resigned' };
    case 'return':
      return !hasLeft ? null : log.header.ranked ? RANKED : { type: 'SeatReturned', seat };
    case 'pause':
      return log.header.ranked ? RANKED : pausedBy === null ? { type: 'MatchPaused', seat } : null;
    case 'resume':
      return pausedBy === null ? null : { type: 'MatchResumed', seat };
  }
}
