import { type ReactNode, useEffect, useRef } from 'react';
import { classes } from '../controls/classes';
import { Icon, uiArt } from '../controls/Icon';
import { useText } from '../i18n/text';
import type { Chrome } from './game-ui';
import { messages } from './messages';
import styles from './Story.module.css';

export interface StoryLine {
  readonly key: string;
  /** The `seq` of the event that the line describes or follows. */
  readonly seq: number;
  /** The number of the turn or round that this line opens, if it opens one. */
  readonly chapter?: number;
  /** For a receipt: an event of the chain that the refused command was meant for. */
  readonly askedAtSeq?: number;
  readonly tone?: 'stop' | 'rescue' | 'aside' | 'receipt' | 'finale';
  readonly words: ReactNode;
}

const NEAR_THE_END_PX = 80;

/** The text of the latest line that is not an aside or a receipt. */
export function latestLine(lines: readonly StoryLine[]): ReactNode {
  return lines.findLast(({ tone }) => tone !== 'aside' && tone !== 'receipt')?.words;
}

export function withFinale(lines: readonly StoryLine[], { finale }: Pick<Chrome, 'finale'>): readonly StoryLine[] {
  return finale ? lines.map((line) => (line.tone === 'finale' ? { ...line, words: finale } : line)) : lines;
}

/** The match's log in sentences. With `onDispute`, each turn and each receipt gets a dispute button. */
export function Story({
  lines,
  onDispute,
}: {
  lines: readonly StoryLine[];
  onDispute?: (seq: number) => void;
}): ReactNode {
  const t = useText(messages);
  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const lastTop = useRef(0);
  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // The observer fires at once, and again when the story is resized or becomes visible.
    const observer = new ResizeObserver(() => {
      if (isFollowing.current) box.scrollTo({ top: box.scrollHeight });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [lines]);

  return (
    <div
      ref={scroller}
      className={styles.story}
      role="log"
      // `Narrator` announces new lines.
      aria-live="off"
      aria-label={t('story')}
      tabIndex={0}
      onScroll={({ currentTarget: box }) => {
        // Only scrolling up stops the auto-scroll, since new lines also move the end away.
        const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_THE_END_PX;
        if (isAtEnd || box.scrollTop < lastTop.current) isFollowing.current = isAtEnd;
        lastTop.current = box.scrollTop;
      }}
    >
      {lines.length === 0 && <p className={styles.aside}>{t('storyEmpty')}</p>}
      {lines.map(({ key, seq, askedAtSeq, chapter, tone, words }) => (
        <p key={key} className={classes(tone && styles[tone])} data-chapter={chapter}>
          {onDispute && (chapter ?? askedAtSeq) !== undefined && (
            <button
              type="button"
              className={styles.flag}
              aria-label={t('dispute')}
              title={t('dispute')}
              onClick={() => onDispute(askedAtSeq ?? seq)}
            >
              <Icon name={uiArt.dispute} />
            </button>
          )}
          {words}
        </p>
      ))}
    </div>
  );
}

/** Some lines out of a story, as part of a page. */
export function Excerpt({ lines }: { lines: readonly StoryLine[] }): ReactNode {
  return (
    <div className={styles.excerpt}>
      {lines.map(({ key, tone, words }) => (
        <p key={key} className={classes(tone && styles[tone])}>
          {words}
        </p>
      ))}
    </div>
  );
}
