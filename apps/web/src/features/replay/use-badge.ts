import { type Load, loadErrorOf } from '../../shared/api/LoadStatus';
import { useApiQuery } from '../../shared/api/use-api-query';
import type { Fault } from './check-record';

interface Badge {
  readonly badge: 'checking' | 'verified' | 'stranger' | 'failed';
  /** If this has failed, a `stranger` may be the site itself. */
  readonly keys: Load;
}

/** A record's verification badge. `fault` is null for a valid record, and undefined while it is being checked. */
export function useBadge(signer: string, fault: Fault | null | undefined): Badge {
  const keys = useApiQuery('GET /keys', {}, { staleTime: 'static' });
  const isWaiting = fault === undefined || (!keys.data && !loadErrorOf(keys));
  const passed = isWaiting ? 'checking' : keys.data?.keys.includes(signer) ? 'verified' : 'stranger';
  return { badge: fault ? 'failed' : passed, keys };
}
