import type { RefusalDetails } from './matches';

export const PROBLEMS = {
  malformed: { status: 400, title: 'The request cannot be read' },
  'common-password': { status: 400, title: 'That password is too common' },
  unauthorized: { status: 401, title: 'A valid token is needed' },
  'wrong-password': { status: 401, title: 'The name, password or code is wrong' },
  'accounts-only': { status: 403, title: 'That needs an account' },
  'guests-only': { status: 403, title: 'An account keeps its name' },
  'cooling-off': { status: 403, title: 'You have left too many ranked matches' },
  'not-seated': { status: 403, title: 'You have no seat here' },
  'players-later': { status: 403, title: 'Players hear their spectators only afterwards' },
  'not-host': { status: 403, title: 'Only the host may do that' },
  'cross-site': { status: 403, title: 'The request came from another site' },
  forbidden: { status: 403, title: 'Your role does not allow that' },
  involved: { status: 403, title: 'Nobody judges their own case' },
  muted: { status: 403, title: 'A moderator has muted you' },
  barred: { status: 403, title: 'A moderator has barred you from ranked play' },
  banned: { status: 403, title: 'A moderator has banned you' },
  'not-found': { status: 404, title: 'There is no such thing here' },
  stale: { status: 409, title: 'That prompt is no longer open' },
  illegal: { status: 409, title: 'The rules do not allow that' },
  full: { status: 409, title: 'Every seat is taken' },
  started: { status: 409, title: 'The match has already started' },
  'not-over': { status: 409, title: 'The match is not over' },
  'too-few': { status: 409, title: 'Too few are ready to play' },
  'name-taken': { status: 409, title: 'That name is taken' },
  'name-reserved': { status: 409, title: 'That name could pass for a bot or for staff' },
  busy: { status: 409, title: 'You are already in a queue or a ranked match' },
  claimed: { status: 409, title: 'Another moderator has that in hand' },
  decided: { status: 409, title: 'That has been decided already' },
  'last-admin': { status: 409, title: 'The site would be left with no admin' },
  'too-many-sets': { status: 409, title: 'Your list of card sets is full' },
  'too-large': { status: 413, title: 'The request is too large' },
  'faulty-cards': { status: 422, title: 'The file is not a sound card set' },
  'rate-limited': { status: 429, title: 'Too many requests' },
  internal: { status: 500, title: 'The server has a fault' },
  unavailable: { status: 503, title: 'The server cannot do that just now' },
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
