'use client';

import { onDemand } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useSession } from '../../shared/session/session';
import { useMenuSubject } from './menu-store';

const PersonMenu = onDemand(() => import('./PersonMenu')).part(({ PersonMenu }) => PersonMenu);
const Ring = onDemand(() => import('./Ring')).part(({ Ring }) => Ring);

/** What can open over any page: the menu on a name, and an invitation. */
export function PeopleOverlays(): ReactNode {
  const subject = useMenuSubject();
  const invitation = useSession().presence?.invitations[0];
  return (
    <>
      {subject && <PersonMenu key={subject.person.id ?? subject.person.name} {...subject} />}
      {invitation && <Ring key={`${invitation.tableId} ${invitation.until}`} invitation={invitation} />}
    </>
  );
}
