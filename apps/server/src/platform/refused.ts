import { UnknownRules } from '@crumbtrail/catalog';
import { isOutage } from '@crumbtrail/postgres';
import { type Problem, type ProblemCode, PROBLEMS, type RefusalDetails } from '@crumbtrail/protocol';
import { logError } from './log';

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

/** What to tell the caller about any error. An internal error is logged, and only a missing rules version is passed on. */
export function asRefused(error: unknown): Refused {
  if (error instanceof Refused) return error;
  logError(error);
  if (error instanceof UnknownRules) return new Refused('internal', error.message);
  return isOutage(error)
    ? new Refused('unavailable', 'Try again shortly. Send a command again with the same id.')
    : new Refused('internal', 'It has been logged.');
}

export function nodeStopping(): Refused {
  return new Refused('unavailable', 'This node is stopping. Connect again, and send a command again with the same id.');
}
