import { Button, TAP_GUARD_MS, useIsTappable, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { type Finding, isDecision, type Subject } from './finding';
import styles from './Finding.module.css';
import type { FindingActions } from './FindingList';
import { Commands, Headline } from './FindingText';
import { reviewMessages } from './messages';
import { REVIEW_SHEET } from './ReviewButton';

interface FindingBarProps extends Pick<FindingActions, 'onTry'> {
  readonly finding: Finding;
  readonly subject: Subject;
  readonly onClose: () => void;
  /** Plays the replay on from here. */
  readonly onWatch: () => void;
}

/** Says what the review found at the moment on show. On a small screen it takes the place of the replay's controls. */
export function FindingBar({ finding, subject, onTry, onClose, onWatch }: FindingBarProps): ReactNode {
  const t = useText(reviewMessages);
  const [, showSheet] = useSheets();
  const isLocked = !useIsTappable(TAP_GUARD_MS);
  const back = (): void => {
    onClose();
    showSheet(REVIEW_SHEET);
  };
  return (
    <section ref={takeFocus} className={styles.bar} tabIndex={-1} aria-label={t('moment')}>
      <Headline {...{ finding, subject }} />
      {isDecision(finding) && <Commands decision={finding} subject={subject} />}
      <div className={styles.ways}>
        <Button isLocked={isLocked} onPress={back}>
          {t('title')}
        </Button>
        <Button isLocked={isLocked} onPress={onWatch}>
          {t('watch')}
        </Button>
        {isDecision(finding) && (
          <Button tone="gold" isLocked={isLocked} onPress={() => onTry(finding)}>
            {t('again')}
          </Button>
        )}
      </div>
    </section>
  );
}

function takeFocus(bar: HTMLElement | null): void {
  bar?.focus({ preventScroll: true });
}
