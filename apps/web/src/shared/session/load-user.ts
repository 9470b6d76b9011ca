import type { User } from '@crumbtrail/protocol';
import { api } from '../api/api';
import { errorCodeOf } from '../api/errors';

/** Null if this browser has no session, or one that the server does not know. */
export async function loadUser(): Promise<User | null> {
  try {
    return (await api('GET /me')).user;
  } catch (error) {
    if (errorCodeOf(error) === 'unauthorized') return null;
    throw error;
  }
}
