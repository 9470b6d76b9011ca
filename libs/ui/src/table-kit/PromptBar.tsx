import { type CSSProperties, type ReactNode, useLayoutEffect, useRef } from 'react';
import { Button } from '../controls/Button';
import { classes } from '../controls/classes';
import { Icon, uiArt } from '../controls/Icon';
import { useText } from '../i18n/text';
import { CountdownRing } from './CountdownRing';
import type { Countdown, Hint } from './controls';
import { messages } from './messages';
import styles from './PromptBar.module.css';

/** In pixels. Tall letters reach a little out of their line, and are not cut by it. */
const HALF_A_LINE = 7;

interface PromptBarProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly countdown?: Countdown | null;
  /** Whether the viewer is the one being asked. */
  readonly isAsking?: boolean;
  /** In a window: how much hangs on it. Only public facts may decide this. */
  readonly stakes?: 'low' | 'high';
  readonly hint?: Hint;
  /** The buttons. The last one always sits in the same place. */
  readonly children?: ReactNode;
}

/** Long names can make any prompt too long for the bar, and only the laid-out text says when. */
function tightenIfCut(words: HTMLElement): void {
  words.removeAttribute('data-tight');
  const isCut = (text: Element): boolean =>
    text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight + HALF_A_LINE;
  words.toggleAttribute('data-tight', [...words.children].some(isCut));
}

/** The open prompt and its buttons. Its size is fixed, so that nothing moves under a finger. */
export function PromptBar({ title, detail, countdown, isAsking, stakes, hint, children }: PromptBarProps): ReactNode {
  const t = useText(messages);
  const words = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const fit = (): void => {
      if (words.current) tightenIfCut(words.current);
    };
    fit();
    addEventListener('resize', fit);
    return () => removeEventListener('resize', fit);
  });
  return (
    <section className={classes(styles.bar, isAsking && styles.asking)} data-stakes={stakes} data-testid="prompt">
      <div className={styles.clock}>{countdown && <CountdownRing countdown={countdown} isSpoken={isAsking} />}</div>
      <div ref={words} className={styles.words} aria-live="polite" aria-atomic>
        <h2 style={{ '--letters': title.length } as CSSProperties}>{title}</h2>
        <p>{detail}</p>
      </div>
      {isAsking && hint && (
        <Button className={styles.hint} hotkey="h" aria-label={t('hint')} title={t('hint')} onPress={hint.ask}>
          <Icon name={uiArt.hint} />
        </Button>
      )}
      <div className={styles.actions}>{children}</div>
    </section>
  );
}
