import { Timeline } from '@crumbtrail/client';
import type { Decision } from '@crumbtrail/review';
import { classes, useSeatWording, useText } from '@crumbtrail/ui';
import { type ReactNode, useMemo } from 'react';
import { useChainName } from '../match/use-chain-name';
import { type Finding, isDecision, stepBefore, type Subject } from './finding';
import styles from './Finding.module.css';
import { reviewMessages } from './messages';

/** When it was, and what it cost or brought. */
export function Headline({ finding, subject }: { finding: Finding; subject: Subject }): ReactNode {
  const t = useText(reviewMessages);
  const wording = useSeatWording(subject.seatNames);
  const chain = useChainName(subject.match, subject.events)(finding.seq - 1);
  const kind = !isDecision(finding) ? 'turningPoint' : finding.isMistake ? 'mistake' : 'debatable';
  return (
    <span className={styles.headline}>
      <b>
        {chain} <span className={classes(styles.kind, styles[kind])}>{t(kind)}</span>
      </b>{' '}
      <span>
        {isDecision(finding)
          ? t.rich('cost', { loss: finding.loss })
          : t.rich('swing', { ...wording.about(finding.seat), before: finding.before, after: finding.after })}
      </span>
    </span>
  );
}

/** What was played, over what the bot prefers. */
export function Commands({
  decision,
  subject: { match, events, seatNames },
}: {
  decision: Decision;
  subject: Subject;
}): ReactNode {
  const t = useText(reviewMessages);
  const { seat, played, best, isSilent } = decision;
  const seen = useMemo(() => new Timeline(match, events, seat), [match, events, seat]);
  const moment = { state: seen.stops[stepBefore(seen, decision)]?.state, seat, seatNames };
  return (
    <dl className={styles.commands}>
      <dt>{t(isSilent ? 'silent' : 'played')}</dt>
      <dd>
        <match.ui.CommandText {...moment} command={played} />
      </dd>
      <dt>{t('best')}</dt>
      <dd>
        <match.ui.CommandText {...moment} command={best} />
      </dd>
    </dl>
  );
}
