import { classes, Icon, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Coach.module.css';
import { learnMessages } from './messages';

interface CoachProps {
  readonly icon: string;
  readonly done: number;
  readonly steps: number;
  readonly mistakes: number;
  /** True while the bots move, so that the coach draws less attention. */
  readonly isWatching: boolean;
  readonly children: ReactNode;
}

export function Coach({ icon, done, steps, mistakes, isWatching, children }: CoachProps): ReactNode {
  const t = useText(learnMessages);
  return (
    <section className={classes(styles.coach, isWatching && styles.watching)} aria-label={t('coach')}>
      <Icon name={icon} />
      <div className={styles.bubble}>
        <div aria-live="polite" aria-atomic>
          <p key={`${done} ${String(isWatching)}`}>{children}</p>
        </div>
        <progress aria-label={t('progress')} value={done} max={steps} />
        {mistakes > 0 && (
          <strong key={mistakes} role="alert">
            {t('slip')}
          </strong>
        )}
      </div>
    </section>
  );
}
