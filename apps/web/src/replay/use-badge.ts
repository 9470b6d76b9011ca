import { api } from '../site/api';
import { useLoaded } from '../site/use-loaded';
import type { Fault } from './check-record';

interface Badge {
  readonly badge: 'checking' | 'verified' | 'stranger' | 'failed';
  /** The site could not be asked for its keys, so a stranger may be its own. */
  readonly isUnasked: boolean;
}

const loadKeys = (): Promise<string[]> => api.keys();

/** What a record has earned. `fault` is null for a sound one, and undefined while it is being checked. */
export function useBadge(signer: string, fault: Fault | null | undefined): Badge {
  const { value: keys, trouble } = useLoaded(loadKeys);
  const isWaiting = fault === undefined || (!keys && !trouble);
  const passed = isWaiting ? 'checking' : keys?.includes(signer) ? 'verified' : 'stranger';
  return { badge: fault ? 'failed' : passed, isUnasked: Boolean(trouble) };
}
