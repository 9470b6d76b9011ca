import type { Role, Sanction, User } from '@crumbtrail/protocol';
import { Refused } from '../refused';

/** A user's role, and when each sanction in force on them ends. */
export interface Permissions {
  readonly role: Role;
  readonly sanctions: Readonly<Partial<Record<Sanction, number>>>;
}

/** A user, with the session that they came by. */
export interface SessionUser extends User, Permissions {
  readonly tokenHash: string;
}

/** The sender of a request. `address` is the one that limits count. */
export interface RequestUser extends SessionUser {
  readonly address: string;
}

const SANCTION_CODES = { mute: 'muted', bar: 'barred', ban: 'banned' } as const;

export function requireUser<Known extends User>(caller: Known | null): Known {
  if (!caller) throw new Refused('unauthorized', 'Get a token from POST /api/v1/guests, and send it as a bearer.');
  return caller;
}

export function requireAccount({ account }: User): void {
  if (!account) throw new Refused('accounts-only', 'Sign up with POST /api/v1/accounts. You keep your matches.');
}

export function refuseUnder(sanction: keyof typeof SANCTION_CODES, caller: Permissions | null): void {
  const until = caller?.sanctions[sanction];
  if (until) throw new Refused(SANCTION_CODES[sanction], `It ends at ${new Date(until).toISOString()}.`, { until });
}

/** Picks the fields by name, so that no answer can hold a session's hash. */
export function userOf({ id, name, account, avatar }: User): User {
  return { id, name, account, avatar };
}
