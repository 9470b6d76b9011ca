import type { Connection } from '@crumbtrail/client';
import { DEFAULT_SITE_NAME, type Presence, type Site, type User } from '@crumbtrail/protocol';
import { createContext, useContext } from 'react';

export interface Session {
  /** Null until the server has said who this browser is. */
  readonly connection: Connection | null;
  readonly user: User | null;
  readonly presence: Presence | null;
  readonly site: Site | null;
  /** Call this after signing in or out, or a change of name or avatar. */
  readonly setUser: (user: User | null) => void;
}

export const SessionContext = createContext<Session>({
  connection: null,
  user: null,
  presence: null,
  site: null,
  setUser: () => undefined,
});

export function useSession(): Session {
  return useContext(SessionContext);
}

export function useSiteName(): string {
  return useSession().site?.name ?? DEFAULT_SITE_NAME;
}

/** The origin for links that other people will open. */
export function useLinkOrigin(): string {
  return useSession().site?.inviteOrigin ?? location.origin;
}
