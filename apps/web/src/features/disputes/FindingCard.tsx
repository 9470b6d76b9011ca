import type { ReactNode } from 'react';
import styles from './Disputes.module.css';

/** The box that a finding is shown in, for players and moderators alike. */
export function FindingCard({ children }: { children: ReactNode }): ReactNode {
  return (
    <p className={styles.finding} data-testid="finding">
      {children}
    </p>
  );
}
