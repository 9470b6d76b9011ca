import type { Decision } from '@crumbtrail/review';
import { Button, Icon, uiArt, useSheets, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { type Finding, isDecision, type Subject } from './finding';
import styles from './Finding.module.css';
import { Commands, Headline } from './FindingText';
import { reviewMessages } from './messages';

export interface FindingActions {
  /** The finding that was shown last, which the reader comes back to. */
  readonly latest?: Finding;
  readonly onShow: (finding: Finding) => void;
  readonly onTry: (decision: Decision) => void;
}

/** A card for each finding. A tap anywhere on it shows its moment. */
export function FindingList({
  findings,
  subject,
  latest,
  onShow,
  onTry,
}: FindingActions & { findings: readonly Finding[]; subject: Subject }): ReactNode {
  const t = useText(reviewMessages);
  const [, showSheet] = useSheets();
  const show = (finding: Finding): void => {
    onShow(finding);
    showSheet(null);
  };
  return (
    <ol className={styles.cards}>
      {findings.map((finding) => (
        <li key={finding.seq} ref={latest && isSame(finding, latest) ? scrollTo : undefined}>
          <button type="button" className={styles.show} onClick={() => show(finding)}>
            <Icon name={uiArt.transport.play} />
            <Headline {...{ finding, subject }} />
          </button>
          {isDecision(finding) && (
            <>
              <Commands decision={finding} subject={subject} />
              <Button tone="gold" className={styles.again} onPress={() => onTry(finding)}>
                {t('again')}
              </Button>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}

function isSame(one: Finding, other: Finding): boolean {
  return one.seq === other.seq && one.seat === other.seat && isDecision(one) === isDecision(other);
}

function scrollTo(card: HTMLElement | null): void {
  card?.scrollIntoView({ block: 'nearest' });
}
