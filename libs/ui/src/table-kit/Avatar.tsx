import { itemAt, type Seat } from '@crumbtrail/engine';
import type { AvatarName } from '@crumbtrail/protocol';
import type { ReactNode } from 'react';
import { Icon, uiArt } from '../controls/Icon';
import styles from './Avatar.module.css';
import type { SeatNames } from './game-ui';

const SEAT_COLOURS = ['#ff9db8', '#74d0ff', '#c3a2ff', '#86e8a6', '#ffb866', '#f4ee7c'];

export function seatColour(seat: Seat): string {
  return itemAt(SEAT_COLOURS, seat % SEAT_COLOURS.length);
}

export function avatarIcon(avatar: AvatarName | null): string {
  return `avatars/${avatar ?? 'nobody'}`;
}

/** A face in a circle, sized by the parent's font size. It has a seat's colour if it is given one. */
export function Avatar({ seat, icon, isBot }: { seat?: Seat; icon: string; isBot?: boolean }): ReactNode {
  return (
    <span className={styles.avatar} style={seat === undefined ? undefined : { background: seatColour(seat) }}>
      <Icon name={icon} className={styles.face} />
      {isBot && <Icon name={uiArt.bot} className={styles.badge} />}
    </span>
  );
}

export function PersonAvatar({ avatar }: { avatar: AvatarName | null }): ReactNode {
  return <Avatar icon={avatarIcon(avatar)} />;
}

/** `icon` takes the place of the seat's own. */
export function SeatAvatar({ seat, seatNames, icon }: { seat: Seat; seatNames: SeatNames; icon?: string }): ReactNode {
  return <Avatar seat={seat} icon={icon ?? itemAt(seatNames.avatars, seat)} isBot={seatNames.isBot[seat]} />;
}
