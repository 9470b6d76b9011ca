import type { Seat } from '@crumbtrail/engine';
import { Avatar, avatarIcon, Icon, onDemand, uiArt, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { visitorMessages } from './messages';
import type { Visitor } from './use-visitor';
import styles from './Visitor.module.css';

const AvatarPicker = onDemand(() => import('./AvatarPicker')).part(({ AvatarPicker }) => AvatarPicker);

/** The visitor's avatar, which a press lets them change. With a `seat`, it has that seat's colour. */
export function AvatarButton({ visitor, seat }: { visitor: Visitor; seat?: Seat }): ReactNode {
  const t = useText(visitorMessages);
  const [isOpen, setOpen] = useState(false);
  return (
    <span className={styles.own}>
      <button type="button" aria-label={t('avatar')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Avatar seat={seat} icon={avatarIcon(visitor.avatar)} />
        <Icon name={uiArt.edit} />
      </button>
      {isOpen && <AvatarPicker visitor={visitor} onClose={() => setOpen(false)} />}
    </span>
  );
}
