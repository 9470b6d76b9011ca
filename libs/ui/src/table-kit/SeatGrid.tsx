import type { ReactNode } from 'react';
import { classes } from '../controls/classes';
import styles from './SeatGrid.module.css';

/** Lays out seat panels outside a match screen, in their game's theme. */
export function SeatGrid({ theme, children }: { theme: string | undefined; children: ReactNode }): ReactNode {
  return <div className={classes(styles.seats, theme)}>{children}</div>;
}
