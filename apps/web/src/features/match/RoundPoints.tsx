import { Icon, uiArt, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { matchMessages } from './messages';
import styles from './RoundPoints.module.css';

/** What a seat has won for the tournament. The medal tells it from the game's score and a rating's change. */
export function RoundPoints({ points }: { points: number }): ReactNode {
  const t = useText(matchMessages);
  return (
    <span className={styles.points} role="img" aria-label={t('points.label', { points })}>
      <Icon name={uiArt.tournament} />
      {t('points', { points })}
    </span>
  );
}
