import type { AvatarName } from '@crumbtrail/protocol';
import { classes, PersonAvatar } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import styles from './Leaders.module.css';
import { ListPanel } from './ListPanel';

/** A row of a table's tally, or of any standings. */
export interface Leader {
  readonly id: string;
  readonly rank: number;
  readonly name: string;
  readonly avatar: AvatarName | null;
  readonly detail?: string;
  readonly score: string;
}

interface LeadersProps {
  readonly title: string;
  readonly leaders: readonly Leader[];
}

const TICKER_LENGTH = 6;

export function Leaderboard({ title, leaders, rows }: LeadersProps & { rows: number }): ReactNode {
  return (
    <ListPanel title={title} all={leaders} pageSize={rows} className={styles.board}>
      {({ id, rank, name, avatar, detail, score }) => (
        <li key={id} className={classes(rank === 1 && styles.first)}>
          <i>{rank}</i>
          <PersonAvatar avatar={avatar} />
          <b>{name}</b>
          {detail && <small>{detail}</small>}
          <strong>{score}</strong>
        </li>
      )}
    </ListPanel>
  );
}

/** The first few, in one line under a match. */
export function Ticker({ title, leaders }: LeadersProps): ReactNode {
  if (leaders.length === 0) return null;
  return (
    <footer className={styles.ticker}>
      <h2>{title}</h2>
      <ol aria-label={title}>
        {leaders.slice(0, TICKER_LENGTH).map(({ id, rank, name, score }) => (
          <li key={id}>
            <i>{rank}</i>
            <b>{name}</b>
            <strong>{score}</strong>
          </li>
        ))}
      </ol>
    </footer>
  );
}
