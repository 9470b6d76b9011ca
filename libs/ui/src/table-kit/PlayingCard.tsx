import type { CSSProperties, ReactNode } from 'react';
import { classes } from '../controls/classes';
import { Icon } from '../controls/Icon';
import styles from './PlayingCard.module.css';

interface PlayingCardProps {
  readonly name: string;
  readonly kind: string;
  readonly colour: string;
  readonly icon: string;
  /** Up to two small pictures beside the main one. */
  readonly garnish?: readonly string[];
  readonly points?: number;
  /** What the card does. A small card leaves it out. */
  readonly children: ReactNode;
  /** A line that even a small card keeps. */
  readonly footnote?: ReactNode;
  /** Mutes the picture, and leaves the words as easy to read as ever. */
  readonly isResting?: boolean;
}

/** Fills the box that it is put in, and shows as much as that box has room for. */
export function PlayingCard(props: PlayingCardProps): ReactNode {
  const { name, kind, colour, icon, garnish = [], points, children, footnote, isResting } = props;
  return (
    <span className={styles.box} style={{ '--tint': colour } as CSSProperties}>
      <span className={classes(styles.card, isResting && styles.resting)}>
        <span className={styles.picture}>
          <Icon name={icon} className={styles.main} />
          {garnish.map((extra, index) => (
            <Icon key={index} name={extra} className={styles.garnish} />
          ))}
          <span className={styles.kind}>{kind}</span>
        </span>
        <span className={styles.name} style={lengthsOf(name)}>
          {name}
        </span>
        {footnote && <span className={styles.footnote}>{footnote}</span>}
        <span className={styles.text}>{children}</span>
        {points !== undefined && <span className={styles.points}>{points}</span>}
      </span>
    </span>
  );
}

/** Lets a long name be set smaller, where it would otherwise break in mid-word or run off the card. */
function lengthsOf(name: string): CSSProperties {
  const longestWord = Math.max(1, ...name.split(/[\s-]/).map((word) => word.length));
  return { '--letters': Math.max(1, name.length), '--longest-word': longestWord } as CSSProperties;
}
