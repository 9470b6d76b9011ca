import { isOutage } from '@crumbtrail/postgres';

const QUIET_BETWEEN_OUTAGE_REPORTS_MS = 10_000;
let lastOutageReportAt = 0;

export function log(message: string): void {
  process.stderr.write(`${message}\n`);
}

/** Logs the stack alone, since an error's other fields can hold a query's values. */
export function logFault(error: unknown): void {
  if (!isOutage(error)) return log(error instanceof Error ? (error.stack ?? error.message) : String(error));
  if (Date.now() - lastOutageReportAt < QUIET_BETWEEN_OUTAGE_REPORTS_MS) return;
  lastOutageReportAt = Date.now();
  log(`The database is not answering: ${String(error)}`);
}
