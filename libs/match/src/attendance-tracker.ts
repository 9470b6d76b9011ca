import { range, type Seat } from '@crumbtrail/engine';
import { type Attendance, attendanceAfter, type BotLevel, fullAttendance, type MatchEvent } from '@crumbtrail/protocol';
import type { Commit, MatchHeader } from './commit';

export const MISSED_TURNS_ALLOWED = 3;

const SUBSTITUTE_LEVEL: BotLevel = 'normal';

/** Tracks who has left a match, who has missed turns, and when too few people remain. */
export class AttendanceTracker {
  attendance: Attendance;
  /** For each seat: when its person last left, and how many turns they have now missed in a row. */
  private readonly leftAt: (number | null)[];
  private readonly missed: number[];
  /** Whether the match has enough people while nobody has left. */
  private readonly hasQuorum: boolean;

  constructor(private readonly header: MatchHeader) {
    this.attendance = fullAttendance(header.seats.length);
    this.leftAt = header.seats.map(() => null);
    this.missed = header.seats.map(() => 0);
    this.hasQuorum = header.seats.filter(({ bot }) => !bot).length >= (header.ranked ? 2 : 1);
  }

  /** `turnOf` lists the seats that the prompt before this commit waited on, unless it was a window. */
  add({ cause, events, at }: Commit, turnOf: readonly Seat[]): void {
    for (const seat of turnOf) {
      if (cause.kind === 'expiry') this.missed[seat] = (this.missed[seat] ?? 0) + 1;
      else if (cause.kind === 'command' && cause.seat === seat) this.missed[seat] = 0;
    }
    const before = this.attendance;
    this.attendance = attendanceAfter(before, events);
    if (this.attendance === before) return;
    this.attendance.departures.forEach((departure, seat) => {
      if (departure === before.departures[seat]) return;
      this.missed[seat] = 0;
      this.leftAt[seat] = departure && at;
    });
  }

  /** The level of the bot that plays this seat now; null if a person does. */
  botIn(seat: Seat, attendance = this.attendance): BotLevel | null {
    return this.header.seats[seat]?.bot ?? (attendance.departures[seat] ? SUBSTITUTE_LEVEL : null);
  }

  departedAt(seat: Seat): number | null {
    return this.leftAt[seat] ?? null;
  }

  /** `SeatLeft` events for those of these seats that have now missed too many turns. */
  absences(turnOf: readonly Seat[]): MatchEvent[] {
    const absent = turnOf.filter((seat) => !this.botIn(seat) && (this.missed[seat] ?? 0) + 1 >= MISSED_TURNS_ALLOWED);
    return absent.map((seat) => ({ type: 'SeatLeft', seat, why: 'absent' }));
  }

  /** The event that ends the match if too few people remain; otherwise none. */
  ending(attendance: Attendance, isOut: (seat: Seat) => boolean): MatchEvent[] {
    if (attendance.departures.every((departure) => departure === null) && this.hasQuorum) return [];
    const [last, ...others] = range(this.header.seats.length).filter((seat) => !this.botIn(seat, attendance));
    if (attendance.cutShort) return [];
    if (last === undefined) return [{ type: 'MatchAbandoned' }];
    if (!this.header.ranked || others.length > 0) return [];
    // An eliminated player may leave with no penalty, so another eliminated player must not win by staying.
    const isLevel = isOut(last) && attendance.departures.includes('out');
    return [isLevel ? { type: 'MatchAbandoned' } : { type: 'MatchConceded', winner: last }];
  }
}
