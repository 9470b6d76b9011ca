import { classes } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { useMsLeft } from '../../shared/session/use-ms-left';
import { useTournamentWording } from '../../shared/tournaments/wording';
import styles from './Scenes.module.css';

/** From here up the time is in words, which are wider. */
const HOUR_MS = 3_600_000;

/** With no `until`, it is only its label. */
export function Countdown({ label, until }: { label?: string; until: number | null }): ReactNode {
  const wording = useTournamentWording();
  const msLeft = useMsLeft(until);
  return (
    <p className={styles.countdown}>
      {label}{' '}
      {until !== null && (
        <b role="timer" className={classes(msLeft > HOUR_MS - 1000 && styles.far)}>
          {wording.countdown(msLeft)}
        </b>
      )}
    </p>
  );
}
