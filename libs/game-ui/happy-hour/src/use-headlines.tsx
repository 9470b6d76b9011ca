import { classes, Icon } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import type { Headline } from './headlines';
import styles from './Headlines.module.css';

const SHOWN_MS = 3400;

/**
 * Shows headlines one at a time, without holding up play. Returns the current one, and a function that adds more.
 * A seek clears the queue.
 */
export function useHeadlines(hasJumped: boolean): [ReactNode, (added: readonly Headline[]) => void] {
  const [queue, setQueue] = useState<readonly Headline[]>([]);
  if (hasJumped && queue.length > 0) setQueue([]);
  const [current] = queue;
  useEffect(() => {
    if (!current) return;
    const timer = setTimeout(() => setQueue((waiting) => waiting.filter((headline) => headline !== current)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);

  const announce = (added: readonly Headline[]): void => {
    // New headlines replace the queued ones, except for one serious one. The story still has them all.
    if (added.length > 0) setQueue((waiting) => [...waiting.filter(({ isGrave }) => isGrave).slice(0, 1), ...added]);
  };
  const banner = current && (
    <p key={current.icon} className={classes(styles.headline, current.isGrave && styles.grave)}>
      <Icon name={current.icon} />
      <span>{current.words}</span>
    </p>
  );
  return [banner, announce];
}
