import type { ReactNode } from 'react';
import styles from './Note.module.css';

/** A line of secondary text. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.note}>{children}</p>;
}
