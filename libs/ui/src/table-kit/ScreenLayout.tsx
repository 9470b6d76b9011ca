import type { ReactNode } from 'react';
import { classes } from '../controls/classes';
import type { Countdown } from './controls';
import { CountdownRing } from './CountdownRing';
import styles from './ScreenLayout.module.css';
import type { StoryLine } from './Story';

interface ScreenLayoutProps {
  /** How far the match has come, such as "Turn 14". */
  readonly progress: string;
  readonly piles: ReactNode;
  /** What the table is waiting for, and what hangs on it. */
  readonly title: string;
  readonly detail: ReactNode;
  readonly isTense: boolean;
  readonly countdown: Countdown | null;
  readonly story: readonly StoryLine[];
  /** The chain. */
  readonly stage: ReactNode;
  readonly seats: readonly ReactNode[];
  readonly result: ReactNode;
}

const STORY_LINES = 4;

/** Every game's layout on the room's screen: the question beside the chain, over a row of seats. */
export function ScreenLayout(props: ScreenLayoutProps): ReactNode {
  const { progress, piles, title, detail, isTense, countdown, story, stage, seats, result } = props;
  const latest = story.filter(({ tone }) => tone !== 'aside').slice(-STORY_LINES);
  return (
    <div className={classes(styles.layout, Boolean(result) && styles.over)}>
      <section className={classes(styles.question, isTense && styles.tense)}>
        <header>
          <div>
            <b>{progress}</b>
            <span className={styles.piles}>{piles}</span>
          </div>
          {countdown && <CountdownRing countdown={countdown} />}
        </header>
        <h2>{title}</h2>
        <p>{detail}</p>
        <div className={styles.story}>
          {latest.toReversed().map(({ key, words }) => (
            <p key={key}>{words}</p>
          ))}
        </div>
      </section>
      <div className={styles.stage}>{stage}</div>
      <div className={styles.seats}>{seats}</div>
      {result && <div className={styles.result}>{result}</div>}
    </div>
  );
}
