import type { Seat } from '@crumbtrail/engine';
import type { MatchLog } from '@crumbtrail/match';

/** For each viewer of a finished match, the text of each event. It lasts as long as the match stays in memory. */
const finished = new WeakMap<MatchLog, Map<Seat | null, string[]>>();

/** The events that follow `after`, as that seat may see them. Those of a finished match are redacted and serialised once. */
export function eventsJson(log: MatchLog, after: number, seat: Seat | null): string {
  if (!log.isOver) return JSON.stringify(log.eventsAfter(after, seat));
  const bySeat = finished.get(log) ?? new Map<Seat | null, string[]>();
  const texts = bySeat.get(seat) ?? log.eventsAfter(0, seat).map((event) => JSON.stringify(event));
  finished.set(log, bySeat.set(seat, texts));
  return `[${texts.slice(after).join()}]`;
}
