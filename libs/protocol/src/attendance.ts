import type { Result, Seat, Tagged } from '@crumbtrail/engine';
import type { Clock } from './routes';

/** `out` is a seat that the game had already eliminated. Its player is not counted as a leaver. */
export type Departure = 'resigned' | 'absent' | 'out';

/** Events of the platform's own. They are public, share `seq` with the game's, and never reach a game. */
export type MatchEvent =
  | {
      readonly type: 'MatchStarted';
      readonly game: string;
      readonly rulesVersion: number;
      readonly cardSet: string;
      readonly seats: number;
      readonly clock: Clock;
      readonly ranked: boolean;
    }
  | { readonly type: 'PromptRenewed'; readonly prompt: string }
  | { readonly type: 'SeatLeft'; readonly seat: Seat; readonly why: Departure }
  | { readonly type: 'SeatReturned' | 'MatchPaused' | 'MatchResumed'; readonly seat: Seat }
  /** In ranked play, the last person left wins. */
  | { readonly type: 'MatchConceded'; readonly winner: Seat }
  | { readonly type: 'MatchAbandoned' };

const MATCH_EVENT_TYPES: Record<MatchEvent['type'], true> = {
  MatchStarted: true,
  PromptRenewed: true,
  SeatLeft: true,
  SeatReturned: true,
  MatchPaused: true,
  MatchResumed: true,
  MatchConceded: true,
  MatchAbandoned: true,
};

export function isMatchEvent(event: Tagged): event is MatchEvent {
  return Object.hasOwn(MATCH_EVENT_TYPES, event.type);
}

export function isGameEvent(event: Tagged): boolean {
  return !isMatchEvent(event);
}

/** What the match events fold to: who is still there, and whether play goes on. */
export interface Attendance {
  /** One for each seat: why its person has gone, or null. */
  readonly departures: readonly (Departure | null)[];
  readonly pausedBy: Seat | null;
  /** Set if the match ended before its game did. */
  readonly cutShort: { readonly winner: Seat | null } | null;
}

export function fullAttendance(seats: number): Attendance {
  return { departures: Array<null>(seats).fill(null), pausedBy: null, cutShort: null };
}

export function attendanceAfter(attendance: Attendance, events: readonly Tagged[]): Attendance {
  return events.filter(isMatchEvent).reduce(attend, attendance);
}

function attend(attendance: Attendance, event: MatchEvent): Attendance {
  switch (event.type) {
    case 'SeatLeft':
    case 'SeatReturned':
      return { ...attendance, departures: attendance.departures.with(event.seat, 'why' in event ? event.why : null) };
    case 'MatchPaused':
    case 'MatchResumed':
      return { ...attendance, pausedBy: event.type === 'MatchPaused' ? event.seat : null };
    case 'MatchConceded':
    case 'MatchAbandoned':
      return { ...attendance, pausedBy: null, cutShort: { winner: 'winner' in event ? event.winner : null } };
    default:
      return attendance;
  }
}

export function isLeaver(departure: Departure | null | undefined): boolean {
  return departure === 'resigned' || departure === 'absent';
}

/** Whether a match is played for a rating or for a tournament's points. */
export function isCompetitive({ ranked, tournamentId }: { ranked: boolean; tournamentId?: string | null }): boolean {
  return ranked || Boolean(tournamentId);
}

/**
 * How a match ended for its people, or null while it goes on. In competitive play leavers come last, whatever their bots did,
 * and those who stayed are placed among themselves. If the game had a winner, the best of them wins.
 */
export function outcomeOf(
  game: Result | null,
  { departures, cutShort }: Attendance,
  competitive: boolean,
): Result | null {
  const { winner = null } = cutShort ?? {};
  const played =
    game ??
    (cutShort && {
      winners: winner === null ? [] : [winner],
      places: departures.map((_, seat) => (seat === winner ? 1 : 2)),
    });
  if (!played) return null;
  const hasLeft = (seat: Seat): boolean => competitive && isLeaver(departures[seat]);
  const order = played.places.map((place, seat) => (hasLeft(seat) ? Infinity : place));
  const places = order.map((own) => 1 + order.filter((other) => other < own).length);
  const best = places.flatMap((place, seat) => (place === 1 && !hasLeft(seat) ? seat : []));
  return { kind: 'result', winners: played.winners.some(hasLeft) ? best : played.winners, places };
}
