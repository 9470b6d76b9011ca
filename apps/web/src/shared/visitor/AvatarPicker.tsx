import { AVATARS } from '@crumbtrail/protocol';
import { Button, PersonAvatar, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useRef } from 'react';
import { ErrorLine } from '../api/ErrorLine';
import { useApiMutation } from '../api/use-api-mutation';
import { avatarMessages } from './avatar-messages';
import styles from './AvatarPicker.module.css';
import type { Visitor } from './use-visitor';

export function AvatarPicker({ visitor, onClose }: { visitor: Visitor; onClose: () => void }): ReactNode {
  const t = useText(avatarMessages);
  const mutation = useApiMutation();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[aria-pressed=true]')?.focus();
  }, []);
  const close = (): void => dialog.current?.close();

  return (
    <dialog
      ref={dialog}
      className={styles.picker}
      aria-label={t('title')}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && close()}
    >
      <header>
        <h2>{t('title')}</h2>
        <Button onPress={close}>{t('close')}</Button>
      </header>
      <div className={styles.faces}>
        {AVATARS.map((avatar) => (
          <button
            key={avatar}
            type="button"
            aria-label={t(avatar)}
            aria-pressed={avatar === visitor.avatar}
            onClick={() => mutation.run(() => visitor.setAvatar(avatar).then(close))}
          >
            <PersonAvatar avatar={avatar} />
          </button>
        ))}
      </div>
      <ErrorLine error={mutation.error} />
    </dialog>
  );
}
