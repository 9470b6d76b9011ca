import { Button, Note, PersonAvatar, useText } from '@crumbtrail/ui';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { markedName } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { type MenuSubject, openMenu } from './menu-store';
import { peopleMessages } from './messages';
import styles from './People.module.css';
import { PersonActions } from './PersonActions';
import { activityKey, useOnlinePlayer } from './online-player';

/** The dialog that a name opens. It closes when the page changes or a match starts, so that it never covers a prompt. */
export function PersonMenu({ person, tableId }: MenuSubject): ReactNode {
  const t = useText(peopleMessages);
  const { name, account = true } = person;
  const online = useOnlinePlayer(person);
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  useEffect(() => dialog.current?.showModal(), []);

  const pathname = usePathname();
  const matchIds = useSession().presence?.matches.map(({ id }) => id) ?? [];
  const [opened] = useState({ pathname, matchIds });
  const hasMovedOn = pathname !== opened.pathname || matchIds.some((id) => !opened.matchIds.includes(id));
  useEffect(() => {
    if (hasMovedOn) dialog.current?.close();
  }, [hasMovedOn]);

  return (
    <dialog
      ref={dialog}
      className={styles.menu}
      aria-label={name}
      onClose={() => openMenu(null)}
      onClick={({ target }) => (target === dialog.current || (target as Element).closest('a')) && close()}
    >
      <div>
        <header>
          <PersonAvatar avatar={person.avatar ?? online?.avatar ?? null} />
          <div>
            <h2>{markedName({ name, account })}</h2>
            <Note>{account ? online && t(activityKey(online)) : t('guest')}</Note>
          </div>
          <Button onPress={close}>{t('close')}</Button>
        </header>
        <PersonActions person={person} tableId={tableId} />
      </div>
    </dialog>
  );
}
