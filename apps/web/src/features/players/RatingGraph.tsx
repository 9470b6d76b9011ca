import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { playerMessages } from './messages';
import styles from './Players.module.css';

const PLOT = { left: 38, right: 312, top: 10, bottom: 100 };
const GRID_STEP = 50;

/** `ratings` runs from before the first match shown to after the last. */
export function RatingGraph({ ratings }: { ratings: readonly number[] }): ReactNode {
  const t = useText(playerMessages);
  const low = Math.floor((Math.min(...ratings) - 1) / GRID_STEP) * GRID_STEP;
  const high = Math.ceil((Math.max(...ratings) + 1) / GRID_STEP) * GRID_STEP;
  const x = (index: number): number => PLOT.left + ((PLOT.right - PLOT.left) * index) / (ratings.length - 1);
  const y = (rating: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  const [first = 0, last = 0] = [ratings[0], ratings.at(-1)];

  return (
    <svg
      className={styles.graph}
      viewBox="0 0 320 110"
      role="img"
      aria-label={t('graph', { count: ratings.length - 1, first, last })}
    >
      {[low, (low + high) / 2, high].map((level) => (
        <g key={level}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(level)} y2={y(level)} />
          <text y={y(level) + 4}>{level}</text>
        </g>
      ))}
      <polyline points={ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(' ')} />
      <circle cx={PLOT.right} cy={y(last)} r={4} />
    </svg>
  );
}
