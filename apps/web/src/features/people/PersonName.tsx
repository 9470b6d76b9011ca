import type { Player } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import { useSession } from '../../shared/session/session';
import { useIsStaff } from '../../shared/session/use-is-staff';
import { type Named, openMenu } from './menu-store';
import styles from './PersonName.module.css';

interface PersonNameProps {
  readonly person: Named | Player | null | undefined;
  /** The table at which the name is shown, if any. A guest has a menu only there, except for the staff. */
  readonly tableId?: string;
  readonly isTablemate?: boolean;
  /** The name as it is to be shown, if not the plain one. */
  readonly children?: ReactNode;
}

/** A name that opens its person's menu. For a bot, an erased person and the viewer it is only text. */
export function PersonName({ person, tableId, isTablemate, children = person?.name }: PersonNameProps): ReactNode {
  const { user } = useSession();
  const isStaff = useIsStaff();
  if (!person?.name) return children;
  const isOwn = person.id ? person.id === user?.id : user?.account && user.name === person.name;
  if (isOwn || (person.account === false && !tableId && !(isStaff && person.id))) return children;
  return (
    <button
      type="button"
      className={styles.name}
      aria-haspopup="dialog"
      onClick={() => openMenu({ person, tableId, isTablemate })}
    >
      {children}
    </button>
  );
}
