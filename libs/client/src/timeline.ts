import { itemAt, type Prompt, type Result, type Viewer } from '@crumbtrail/engine';
import {
  attendanceAfter,
  fullAttendance,
  isGameEvent,
  isMatchEvent,
  type Logged,
  type MatchEvent,
} from '@crumbtrail/protocol';
import type { LoadedMatch, Position } from './position';

/** The state at one step of a replay: where a prompt waited, or the match ended. */
export type Stop = Pick<Position, 'seq' | 'state' | 'attendance'>;

/** A match as one viewer saw it, folded once so that any step can be looked up. Every viewer has the same steps. */
export class Timeline {
  readonly stops: readonly Stop[];
  /** The game's own events, as the viewer saw them. */
  readonly events: readonly Logged[];
  private readonly matchEvents: readonly Logged<MatchEvent>[];

  /** `log` holds the unredacted events, or at least all that this viewer saw. An incomplete last move is left out. */
  constructor({ rules, cards, players }: LoadedMatch, log: readonly Logged[], viewer: Viewer) {
    const stops: Stop[] = [];
    const events: Logged[] = [];
    let state = rules.initial({ seats: players.length, cards }, viewer);
    let attendance = fullAttendance(players.length);
    for (const logged of log) {
      const { seq, at } = logged;
      const before = rules.status(state);
      if (isGameEvent(logged)) {
        const event = { ...rules.redact(logged, viewer), seq, at };
        events.push(event);
        state = rules.evolve(state, event);
      } else attendance = attendanceAfter(attendance, [logged]);
      if (attendance.cutShort || isStep(before, rules.status(state))) stops.push({ seq, state, attendance });
    }
    this.stops = stops;
    this.events = events.filter(({ seq }) => seq <= (stops.at(-1)?.seq ?? 0));
    this.matchEvents = log.filter((event): event is Logged<MatchEvent> => isMatchEvent(event));
  }

  get last(): number {
    return this.stops.length - 1;
  }

  /** The first step at which this event has happened. */
  stepOf(seq: number): number {
    const step = this.stops.findIndex((stop) => stop.seq >= seq);
    return step < 0 ? this.last : step;
  }

  positionAt(step: number): Position {
    const stop = itemAt(this.stops, step);
    const isPast = ({ seq }: Logged): boolean => seq <= stop.seq;
    return { ...stop, events: this.events.filter(isPast), matchEvents: this.matchEvents.filter(isPast) };
  }
}

/**
 * A new prompt is a step, and so is one seat's answer while others still choose. A pass, which is never drawn, is not.
 */
function isStep(before: Prompt | Result, after: Prompt | Result): boolean {
  if (before.kind === 'result' || after.kind === 'result') return before.kind !== after.kind;
  if (before.number !== after.number) return true;
  return after.kind === 'move' && after.waiting.length > 0 && after.waiting.length < before.waiting.length;
}
