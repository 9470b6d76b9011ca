import { ApiError } from '@crumbtrail/client';
import { hasRole, type Role } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import { useApiQuery } from '../../shared/api/use-api-query';
import { useSession } from '../../shared/session/session';
import { NotLoaded } from '../../shell/Notice';

/** Shows one message to a user who lacks the role, in place of many errors. Access is enforced by the server. */
export function StaffOnly({ role, children }: { role: Role; children: (own: Role) => ReactNode }): ReactNode {
  const status = useApiQuery('GET /me/status', {});
  const own = (useSession().presence ?? status.data)?.role;
  if (!own) return <NotLoaded query={status} />;
  return hasRole(own, role) ? children(own) : <NotLoaded error={new ApiError('forbidden')} />;
}
