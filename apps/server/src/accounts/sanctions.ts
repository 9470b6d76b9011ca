import type { Powers } from '@crumbtrail/postgres';
import { Refused } from '../refused';

const CODES = { mute: 'muted', bar: 'barred', ban: 'banned' } as const;

export function refuseUnder(sanction: keyof typeof CODES, caller: Powers | null): void {
  const until = caller?.sanctions[sanction];
  if (until) throw new Refused(CODES[sanction], `It ends at ${new Date(until).toISOString()}.`, { until });
}
