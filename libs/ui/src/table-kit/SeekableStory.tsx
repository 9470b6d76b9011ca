import { memo, type ReactNode, useEffect, useRef } from 'react';
import { classes } from '../controls/classes';
import { useText } from '../i18n/text';
import type { SeekableStoryProps } from './game-ui';
import { messages } from './messages';
import type { StoryLine } from './Story';
import styles from './Story.module.css';

/** How near an edge the current line may come before the list scrolls to centre it. */
const MARGIN_PX = 48;

/** A replay's story: the current line is marked, later lines are dimmed, and a click seeks to a line. */
export function SeekableStory({ past, ahead, sinceSeq, onSeek }: SeekableStoryProps): ReactNode {
  const t = useText(messages);
  const scroller = useRef<HTMLDivElement>(null);
  const told = past.length;
  useEffect(() => {
    const box = scroller.current;
    if (!box) return;
    // The observer fires at once, and again when the story is resized or becomes visible.
    const observer = new ResizeObserver(() => {
      const present = box.children[told - 1];
      const bottom = present instanceof HTMLElement ? present.offsetTop + present.offsetHeight : 0;
      const down = bottom - box.scrollTop;
      if (down < MARGIN_PX || down > box.clientHeight - MARGIN_PX) box.scrollTo({ top: bottom - box.clientHeight / 2 });
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [told]);

  return (
    <div
      ref={scroller}
      className={classes(styles.story, styles.seekable)}
      role="log"
      aria-live="off"
      aria-label={t('story')}
      tabIndex={0}
      // One handler for all, so that a line which has not changed need not be drawn again.
      onClick={({ target }) => {
        const line = target instanceof Element ? target.closest('button') : null;
        if (line) onSeek(Number(line.value));
      }}
    >
      {[...past, ...ahead].map((line, index) => (
        <Line
          key={line.key}
          line={line}
          isAhead={index >= told}
          isPresent={index === told - 1 || (index < told && line.seq > sinceSeq)}
        />
      ))}
    </div>
  );
}

interface LineProps {
  readonly line: StoryLine;
  readonly isAhead: boolean;
  readonly isPresent: boolean;
}

const Line = memo(function Line({ line: { seq, chapter, tone, words }, isAhead, isPresent }: LineProps): ReactNode {
  return (
    <p
      className={classes(tone && styles[tone])}
      data-chapter={chapter}
      data-ahead={isAhead || undefined}
      aria-current={isPresent || undefined}
    >
      {/* Hundreds of tab stops would be a trap, and the arrow keys reach every line. */}
      <button type="button" value={seq} tabIndex={-1} onMouseDown={(event) => event.preventDefault()}>
        {words}
      </button>
    </p>
  );
});
