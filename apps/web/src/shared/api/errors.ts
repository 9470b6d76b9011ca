import { ApiError } from '@crumbtrail/client';

const EXPLAINED = [
  'offline',
  'unavailable',
  'internal',
  'not-found',
  'full',
  'started',
  'rate-limited',
  'unauthorized',
  'wrong-password',
  'common-password',
  'name-taken',
  'name-reserved',
  'malformed',
  'busy',
  'accounts-only',
  'cooling-off',
  'too-few',
  'not-host',
  'removed',
  'closed',
  'terms-changed',
  'stale',
  'muted',
  'barred',
  'banned',
  'forbidden',
  'involved',
  'claimed',
  'decided',
  'last-admin',
  'already-disputed',
  'not-over',
  'too-many-sets',
  'too-many-blocks',
  'too-many-tournaments',
  'not-organiser',
  'ended',
] as const;

/** An error that has a message for visitors, or `other`. */
export type ErrorCode = (typeof EXPLAINED)[number] | 'other';

export function errorCodeOf(error: unknown): ErrorCode {
  return EXPLAINED.find((code) => error instanceof ApiError && error.code === code) ?? 'other';
}

/** Whether the server is out of reach, so that asking again adds no load and will work in the end. */
export function isRetryable(error: unknown): boolean {
  return ['offline', 'unavailable'].includes(errorCodeOf(error));
}
