import { hasRole } from '@crumbtrail/protocol';
import { useSession } from './session';

/** Only for what to offer. Access is enforced by the server. */
export function useIsStaff(): boolean {
  return hasRole(useSession().presence?.role ?? 'player', 'moderator');
}
