import { classes, Icon } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './Headlines.module.css';
import type { Headline } from './news';

const SHOWN_MS = 3400;

/**
 * Shows headlines one at a time, without holding up play. Returns the current one, and the way to add more.
 * After a jump to another moment, those that were waiting are no longer true.
 */
export function useHeadlines(hasJumped: boolean): [ReactNode, (news: readonly Headline[]) => void] {
  const [queue, setQueue] = useState<readonly Headline[]>([]);
  if (hasJumped && queue.length > 0) setQueue([]);
  const [current] = queue;
  useEffect(() => {
    if (!current) return;
    const timer = setTimeout(() => setQueue((waiting) => waiting.filter((headline) => headline !== current)), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);

  const announce = (news: readonly Headline[]): void => {
    // Fresh news displaces all but the gravest of the old, which the story keeps anyway.
    if (news.length > 0) setQueue((waiting) => [...waiting.filter(({ isGrave }) => isGrave).slice(0, 1), ...news]);
  };
  const banner = current && (
    <p key={current.icon} className={classes(styles.headline, current.isGrave && styles.grave)}>
      <Icon name={current.icon} />
      <span>{current.words}</span>
    </p>
  );
  return [banner, announce];
}
