import type { Database } from '@crumbtrail/postgres';

const RECONNECTING_MS = 15_000;

/** True just after a start or an outage, when nobody should yet be taken for gone. */
export function arePeopleReconnecting({ lastOutageAt }: Database): boolean {
  return performance.now() - Math.max(0, lastOutageAt) < RECONNECTING_MS;
}
