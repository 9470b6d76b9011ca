import { hasRole, type Role, type Status } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import { useSession } from '../session/session';
import { moderation } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { useLoaded } from '../site/use-loaded';

const loadStatus = (): Promise<Status> => moderation.status();

/** The server guards the data. This only spares others a page full of refusals. */
export function StaffOnly({ role, children }: { role: Role; children: (own: Role) => ReactNode }): ReactNode {
  const { value, trouble } = useLoaded(loadStatus);
  const own = (useSession().presence ?? value)?.role;
  if (!own) return <NotLoaded trouble={trouble} />;
  return hasRole(own, role) ? children(own) : <NotLoaded trouble="forbidden" />;
}
