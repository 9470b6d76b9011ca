import { type Cursor, isOutage, readCursor } from '@crumbtrail/postgres';
import { MAX_JSON_DEPTH, type Problem, type ProblemCode, PROBLEMS, type RefusalDetails } from '@crumbtrail/protocol';
import type { ZodMiniType } from 'zod/mini';
import { logFault } from './log';

/** A request that we will not carry out, over HTTP or the socket. */
export class Refused extends Error {
  constructor(
    readonly code: ProblemCode,
    detail: string,
    readonly details: RefusalDetails = {},
  ) {
    super(detail);
  }

  /** For the `Retry-After` header. Null where waiting is not known to help. */
  get retryAfterSeconds(): number | null {
    const { retryAfterMs } = this.details;
    if (retryAfterMs !== undefined) return Math.ceil(retryAfterMs / 1000);
    return this.code === 'unavailable' ? 1 : null;
  }

  get problem(): Problem {
    const { code, message: detail, details } = this;
    return { type: `urn:crumbtrail:problem:${code}`, ...PROBLEMS[code], code, detail, ...details };
  }
}

/** What to tell the caller about any error. A fault of ours is logged, and none of it is passed on. */
export function asRefused(error: unknown): Refused {
  if (error instanceof Refused) return error;
  logFault(error);
  return isOutage(error)
    ? new Refused('unavailable', 'Try again shortly. Send a command again with the same id.')
    : new Refused('internal', 'It has been logged.');
}

export function nodeStopping(): Refused {
  return new Refused('unavailable', 'This node is stopping. Connect again, and send a command again with the same id.');
}

export function validate<Value>(schema: ZodMiniType<Value>, input: unknown, subject: string): Value {
  const parsed = schema.safeParse(input);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.slice(0, 5).map(({ path, message }) => `${path.join('.') || subject} ${message}`);
  throw new Refused('malformed', `${faults.join('; ')}.`);
}

/** Bodies reach handlers as text, so that 401 and 403 come before any complaint about the JSON. */
export function readBody<Value>(schema: ZodMiniType<Value>, text: string | undefined): Value {
  return validate(schema, readJson(text || '{}', 'The body'), 'The body');
}

export function readJson(text: string, subject: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw new Refused('malformed', `${subject} is not JSON.`);
  }
  if (nestsBeyond(MAX_JSON_DEPTH, value))
    throw new Refused('malformed', `${subject} may nest at most ${MAX_JSON_DEPTH} deep.`);
  return value;
}

function nestsBeyond(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => nestsBeyond(depth - 1, inner));
}

export function cursorFrom(after: unknown): Cursor {
  const cursor = readCursor(after);
  if (!cursor) throw new Refused('malformed', 'after must be the `next` of the page before.');
  return cursor;
}

export function seqFrom(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new Refused('malformed', 'seq must be a whole number.');
  return Number(text);
}
