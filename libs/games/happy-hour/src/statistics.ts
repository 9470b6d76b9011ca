import { type Seat, sum } from '@crumbtrail/engine';
import type { HappyHourEvent } from './events';

export function statistics(events: readonly HappyHourEvent[], seat: Seat): Record<string, number> {
  const own = events.filter((event) => 'seat' in event && event.seat === seat);
  const bills = own.filter((event) => event.type === 'BillPaid');
  const count = (type: HappyHourEvent['type']): number => own.filter((event) => event.type === type).length;
  return {
    meals: bills.length,
    points: sum(bills.map(({ points }) => points)),
    organs: count('OrganLost'),
    deaths: count('SeatDied'),
  };
}
