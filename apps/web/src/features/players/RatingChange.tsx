import { useLocale } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Players.module.css';

export function RatingChange({ before, after }: { before: number; after: number }): ReactNode {
  return (
    <strong className={after < before ? styles.loss : styles.gain}>
      {(after - before).toLocaleString(useLocale(), { signDisplay: 'always' })}
    </strong>
  );
}
