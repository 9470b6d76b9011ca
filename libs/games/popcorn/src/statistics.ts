import type { Seat } from '@crumbtrail/engine';
import type { PopcornEvent } from './events';

export function statistics(events: readonly PopcornEvent[], seat: Seat): Record<string, number> {
  const count = (type: PopcornEvent['type']): number =>
    events.filter((event) => event.type === type && 'seat' in event && event.seat === seat).length;
  return {
    vetoes: count('VetoThrown'),
    counters: count('VetoCountered'),
    fusions: count('FusionCompleted'),
    stopped: count('MoveStopped'),
  };
}
