import type { RefusalDetails } from './matches';

export const PROBLEMS = {
  malformed: { status: 400, title: 'The request cannot be read' },
  unauthorized: { status: 401, title: 'A valid token is needed' },
  'not-seated': { status: 403, title: 'You have no seat here' },
  'not-host': { status: 403, title: 'Only the host may do that' },
  'cross-site': { status: 403, title: 'The request came from another site' },
  'not-found': { status: 404, title: 'There is no such thing here' },
  stale: { status: 409, title: 'That prompt is no longer open' },
  illegal: { status: 409, title: 'The rules do not allow that' },
  full: { status: 409, title: 'Every seat is taken' },
  started: { status: 409, title: 'The match has already started' },
  'not-over': { status: 409, title: 'The match is not over' },
  'host-stays': { status: 409, title: 'The host cannot leave their table' },
  'too-large': { status: 413, title: 'The request is too large' },
  'rate-limited': { status: 429, title: 'Too many requests' },
  internal: { status: 500, title: 'The server has a fault' },
  unavailable: { status: 503, title: 'The database is not answering' },
} as const;

export type ProblemCode = keyof typeof PROBLEMS;

/** An RFC 9457 problem document. */
export interface Problem extends RefusalDetails {
  readonly type: string;
  readonly title: string;
  readonly status: number;
  readonly code: ProblemCode;
  readonly detail: string;
}
