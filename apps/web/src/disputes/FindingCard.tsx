import type { ReactNode } from 'react';
import styles from './Disputes.module.css';

/** A finding on paper, as both the player and the moderator see it. */
export function FindingCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.finding} data-testid="finding">
      {children}
    </p>
  );
}
