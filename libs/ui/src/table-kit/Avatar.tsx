import { itemAt, type Seat } from '@crumbtrail/engine';
import type { ReactNode } from 'react';
import { Icon, uiArt } from '../controls/Icon';
import styles from './Avatar.module.css';

const SEAT_COLOURS = ['#ff9db8', '#74d0ff', '#c3a2ff', '#86e8a6', '#ffb866', '#f4ee7c'];

export function seatColour(seat: Seat): string {
  return itemAt(SEAT_COLOURS, seat % SEAT_COLOURS.length);
}

/** A seat's avatar, sized by the parent's font size. */
export function Avatar({ seat, icon, isBot }: { seat: Seat; icon: string; isBot?: boolean }): ReactNode {
  return (
    <span className={styles.avatar} style={{ background: seatColour(seat) }}>
      <Icon name={icon} className={styles.face} />
      {isBot && <Icon name={uiArt.bot} className={styles.badge} />}
    </span>
  );
}
