import type { CSSProperties, ReactNode } from 'react';
import { classes } from './classes';
import { CountdownRing } from './CountdownRing';
import type { Countdown } from './game-table';
import styles from './PromptBar.module.css';

interface PromptBarProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly countdown?: Countdown | null;
  /** Whether the question is for the viewer. */
  readonly isAsking?: boolean;
  /** The buttons. The last one always sits in the same place. */
  readonly children?: ReactNode;
}

/** The one question now open. Its size never changes, so nothing moves under a finger. */
export function PromptBar({ title, detail, countdown, isAsking, children }: PromptBarProps): ReactNode {
  return (
    <section className={classes(styles.bar, isAsking && styles.asking)} data-testid="prompt">
      <div className={styles.clock}>{countdown && <CountdownRing countdown={countdown} />}</div>
      <div className={styles.words} aria-live="polite">
        <h2 style={{ '--letters': title.length } as CSSProperties}>{title}</h2>
        <p>{detail}</p>
      </div>
      <div className={styles.actions}>{children}</div>
    </section>
  );
}
