import type { CSSProperties, ReactNode } from 'react';
import { Button } from '../controls/Button';
import { classes } from '../controls/classes';
import { Icon, uiArt } from '../controls/Icon';
import { useText } from '../i18n/text';
import { CountdownRing } from './CountdownRing';
import type { Countdown, Hint } from './game-ui';
import { messages } from './messages';
import styles from './PromptBar.module.css';

interface PromptBarProps {
  readonly title: string;
  readonly detail?: ReactNode;
  readonly countdown?: Countdown | null;
  /** Whether the viewer is the one being asked. */
  readonly isAsking?: boolean;
  readonly hint?: Hint;
  /** The buttons. The last one always sits in the same place. */
  readonly children?: ReactNode;
}

/** The open prompt and its buttons. Its size is fixed, so that nothing moves under a finger. */
export function PromptBar({ title, detail, countdown, isAsking, hint, children }: PromptBarProps): ReactNode {
  const t = useText(messages);
  return (
    <section className={classes(styles.bar, isAsking && styles.asking)} data-testid="prompt">
      <div className={styles.clock}>{countdown && <CountdownRing countdown={countdown} isSpoken={isAsking} />}</div>
      <div className={styles.words} aria-live="polite" aria-atomic>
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
