import type { Refusal, Seat } from '@crumbtrail/engine';
import type { MatchEvent } from '@crumbtrail/protocol';
import type { MatchLog } from './log';
import { LEFT, RANKED, TOURNAMENT } from './refusals';

/** What a person can ask of a match, as opposed to its game. */
export const MATCH_REQUESTS = ['leave', 'return', 'pause', 'resume'] as const;

export type MatchRequest = (typeof MATCH_REQUESTS)[number];

/** The event that grants a request to a live match, or null where there is nothing to change. */
export function eventFor(request: MatchRequest, seat: Seat, log: MatchLog): MatchEvent | Refusal | null {
  const { departures, pausedBy } = log.attendance;
  const hasLeft = departures[seat] !== null;
  switch (request) {
    case 'leave':
      return hasLeft ? null : { type: 'SeatLeft', seat, why: log.isOut(seat) ? 'out' : 'resigned' };
    case 'return':
      if (!hasLeft) return null;
      return log.header.ranked ? RANKED : { type: 'SeatReturned', seat };
    case 'pause':
      if (log.header.ranked) return RANKED;
      if (log.header.tournamentId) return TOURNAMENT;
      if (pausedBy !== null) return null;
      return hasLeft ? LEFT : { type: 'MatchPaused', seat };
    case 'resume':
      if (pausedBy === null) return null;
      return hasLeft ? LEFT : { type: 'MatchResumed', seat };
  }
}
