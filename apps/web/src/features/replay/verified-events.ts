import type { Logged } from '@crumbtrail/protocol';
import type { Fault } from './check-record';

/** The events that a check has shown to follow from the rules. Attempts and the signature are checked after them all. */
export function verifiedEvents(events: readonly Logged[], fault: Fault | null): readonly Logged[] {
  if (!fault || fault.kind === 'attempts' || fault.kind === 'signature') return events;
  return fault.kind === 'event' ? events.slice(0, Math.max(fault.seq - 1, 0)) : [];
}
