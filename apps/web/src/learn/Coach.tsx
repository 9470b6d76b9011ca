import { classes, Icon, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Coach.module.css';
import { learnMessages } from './messages';

interface CoachProps {
  readonly icon: string;
  readonly done: number;
  readonly steps: number;
  readonly slips: number;
  /** While the others move, the eye should be on the board. */
  readonly isWatching: boolean;
  readonly children: ReactNode;
}

export function Coach({ icon, done, steps, slips, isWatching, children }: CoachProps): ReactNode {
  const t = useText(learnMessages);
  return (
    <section className={classes(styles.coach, isWatching && styles.watching)} aria-label={t('coach')}>
      <Icon name={icon} />
      <div className={styles.bubble}>
        <div aria-live="polite" aria-atomic>
          <p key={`${done} ${String(isWatching)}`}>{children}</p>
        </div>
        <progress aria-label={t('progress')} value={done} max={steps} />
        {slips > 0 && (
          <strong key={slips} role="alert">
            {t('slip')}
          </strong>
        )}
      </div>
    </section>
  );
}
