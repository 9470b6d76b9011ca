import { Button, Note, PersonAvatar, useText } from '@crumbtrail/ui';
import { usePathname } from 'next/navigation';
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react';
import { markedName } from '../../shared/games/seat-names';
import { useSession } from '../../shared/session/session';
import { type MenuSubject, openMenu } from './menu-store';
import { peopleMessages } from './messages';
import { activityKey, useOnlinePlayer } from './online-player';
import styles from './People.module.css';
import { PersonActions } from './PersonActions';
import { useIsPlayingHere } from './use-is-playing-here';

/** The dialog that a name opens. It closes when the page changes or a match starts, so that it never covers a prompt. */
export function PersonMenu(subject: MenuSubject): ReactNode {
  const { person } = subject;
  const t = useText(peopleMessages);
  const { name, account = true } = person;
  const online = useOnlinePlayer(person);
  const dialog = useRef<HTMLDialogElement>(null);
  const close = (): void => dialog.current?.close();
  // In a match it lies over the top of the board, and the prompt can still be answered.
  const isPlaying = useIsPlayingHere();
  const show = useEffectEvent(() => (isPlaying ? dialog.current?.show() : dialog.current?.showModal()));
  useEffect(() => show(), []);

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
      onKeyDown={({ key }) => key === 'Escape' && close()}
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
        <PersonActions {...subject} />
      </div>
    </dialog>
  );
}
