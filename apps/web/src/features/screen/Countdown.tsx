import type { ReactNode } from 'react';
import { useMsLeft } from '../../shared/tournaments/use-ms-left';
import { useTournamentWording } from '../../shared/tournaments/wording';
import styles from './Scenes.module.css';

/** With no `until`, it is only its label. */
export function Countdown({ label, until }: { label?: string; until: number | null }): ReactNode {
  const wording = useTournamentWording();
  const msLeft = useMsLeft(until);
  return (
    <p className={styles.countdown}>
      {label} {until !== null && <b role="timer">{wording.countdown(msLeft)}</b>}
    </p>
  );
}
