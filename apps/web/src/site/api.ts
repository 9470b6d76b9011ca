import { Api, ApiError, ModerationApi } from '@crumbtrail/client';

export const api = new Api();
export const moderation = new ModerationApi();

const EXPLAINED = [
  'offline',
  'unavailable',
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
  'cooling-off',
  'too-few',
  'not-host',
  'stale',
  'muted',
  'barred',
  'banned',
  'forbidden',
  'involved',
  'claimed',
  'decided',
  'last-admin',
  'not-over',
  'too-many-sets',
] as const;

/** What went wrong, as far as a visitor can do something about it. */
export type Trouble = (typeof EXPLAINED)[number] | 'other';

export function troubleOf(error: unknown): Trouble {
  return EXPLAINED.find((code) => error instanceof ApiError && error.code === code) ?? 'other';
}
