import type { Card, Seat, Setup, Tagged } from '@crumbtrail/engine';
import { attendanceAfter, type BotLevel, fullAttendance, isGameEvent, type Logged } from '@crumbtrail/protocol';

/** What a review reads of a finished match. A record has it all. */
export interface ReviewedMatch {
  readonly seats: readonly { readonly bot: BotLevel | null }[];
  readonly cards: readonly Card[];
  /** With nothing hidden. */
  readonly events: readonly Logged[];
  readonly commits: readonly (Cause & { readonly seq: number })[];
}

type Cause =
  | { readonly kind: 'start' | 'expiry' | 'match' }
  | { readonly kind: 'command'; readonly seat: Seat; readonly command: Tagged };

/** One commit, with the game's events that it caused. */
export interface Step {
  readonly seq: number;
  readonly cause: Cause;
  readonly events: readonly Logged[];
  /** Whether a bot, its own or a leaver's, played a seat at the time. */
  readonly isBot: (seat: Seat) => boolean;
}

export function setupOf({ seats, cards }: ReviewedMatch): Setup {
  return { seats: seats.length, cards };
}

export function* stepsOf({ seats, events, commits }: ReviewedMatch): Generator<Step> {
  let attendance = fullAttendance(seats.length);
  for (const [index, cause] of commits.entries()) {
    const caused = events.slice(cause.seq - 1, (commits[index + 1]?.seq ?? Infinity) - 1);
    const { departures } = attendance;
    const isBot = (seat: Seat): boolean => Boolean(seats[seat]?.bot ?? departures[seat]);
    yield { seq: cause.seq, cause, events: caused.filter(isGameEvent), isBot };
    attendance = attendanceAfter(attendance, caused);
  }
}
