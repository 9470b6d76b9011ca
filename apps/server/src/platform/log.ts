import { isOutage } from '@crumbtrail/postgres';
import type { LogLevel, LogSettings } from './settings';

/** Only ids, counts and names: an object could hold secrets that its logger did not expect. */
type Fields = Readonly<Record<string, string | number | boolean>>;

const SEVERITY: Readonly<Record<LogLevel, number>> = { debug: 0, info: 1, warn: 2, error: 3 };
const QUIET_BETWEEN_OUTAGE_REPORTS_MS = 10_000;
const HIDDEN = '[hidden]';
/** Hiding a shorter secret would garble every line, and reveal the secret by its gaps. */
const SHORTEST_SECRET = 6;
/** Tokens, seeds and their hashes are all longer than any id or word. */
const LONG_RANDOM_TEXT = /[\w-]{40,}/g;
const PASSWORD_IN_URL = /(?<=:\/\/[^\s:/@]*:)\S+(?=@)/g;
/** PostgreSQL's class for values that it cannot take. */
const BAD_VALUE_CODE = /^22\w{3}$/;

let settings: LogSettings = { format: 'text', level: 'info', secrets: [] };
let lastOutageReportAt = -Infinity;
let errors = 0;

/** Also takes over what Node would print by itself, since it prints every field of an error. */
export function configureLog(chosen: LogSettings): void {
  settings = chosen;
  process.removeAllListeners('warning').on('warning', ({ name, message }) => logWarning(`${name}: ${message}`));
  process.on('uncaughtException', (error) => {
    write('error', 'Stopping, after a fault that nothing caught.', {}, stackOf(error));
    process.exit(1);
  });
}

export function logDetail(message: string, fields: Fields = {}): void {
  write('debug', message, fields);
}

export function log(message: string, fields: Fields = {}): void {
  write('info', message, fields);
}

export function logWarning(message: string, fields: Fields = {}): void {
  write('warn', message, fields);
}

export function logError(error: unknown): void {
  if (!isOutage(error)) {
    errors++;
    const [message = '', ...rest] = stackOf(error).split('\n');
    return write('error', message, {}, rest.join('\n'));
  }
  if (performance.now() - lastOutageReportAt < QUIET_BETWEEN_OUTAGE_REPORTS_MS) return;
  lastOutageReportAt = performance.now();
  logWarning(`The database is not answering: ${String(error)}`);
}

/** How many errors have been logged, not counting outages. */
export function errorCount(): number {
  return errors;
}

/** The stack alone, since an error's other fields can hold a query's values. Some messages quote a value too. */
function stackOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const stack = error.stack ?? error.message;
  const quotesValue = error.name === 'SyntaxError' || ('code' in error && BAD_VALUE_CODE.test(String(error.code)));
  return quotesValue ? stack.replace(/"[^]*"/, HIDDEN) : stack;
}

function write(level: LogLevel, message: string, fields: Fields, stack = ''): void {
  if (SEVERITY[level] < SEVERITY[settings.level]) return;
  if (settings.format === 'json') {
    const entry = { time: new Date().toISOString(), level, message, ...fields, ...(stack && { stack }) };
    const line = JSON.stringify(entry, (_key, value: unknown) => (typeof value === 'string' ? redact(value) : value));
    process.stderr.write(`${line}\n`);
  } else {
    const line = [message, ...Object.entries(fields).map(([name, value]) => `${name}=${String(value)}`)].join(' ');
    process.stderr.write(`${redact(stack ? `${line}\n${stack}` : line)}\n`);
  }
}

/** A second defence, for messages that other people's code wrote. */
function redact(text: string): string {
  return settings.secrets
    .filter(({ length }) => length >= SHORTEST_SECRET)
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .replace(PASSWORD_IN_URL, HIDDEN)
    .replace(LONG_RANDOM_TEXT, HIDDEN);
}
