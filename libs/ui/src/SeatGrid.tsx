import type { ReactNode } from 'react';
import { classes } from './classes';
import styles from './SeatGrid.module.css';

/** A table's seats away from their table, in their game's colours and in as many rows as they need. */
export function SeatGrid({ theme, children }: { theme: string | undefined; children: ReactNode }): ReactNode {
  return <div className={classes(styles.seats, theme)}>{children}</div>;
}
