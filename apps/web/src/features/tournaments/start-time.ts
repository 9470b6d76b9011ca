const MINUTE_MS = 60_000;
const NOTICE_MS = 15 * MINUTE_MS;

/** The first quarter hour that leaves people time to enter. */
export function suggestedStart(now: number): number {
  return Math.ceil((now + NOTICE_MS) / NOTICE_MS) * NOTICE_MS;
}

/** A moment as a `datetime-local` field holds it, in this browser's zone. */
export function localTimeOf(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/** Browsers leave some zones, such as UTC, out of their list, even their own. */
export function timeZones(): string[] {
  return [...new Set([ownTimeZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')])].sort();
}

export function zoneName(zone: string): string {
  return zone.replaceAll('_', ' ');
}
