import { gameInfo } from '@crumbtrail/game-ui';
import { isFault, type ListedDispute, type SummarisedDispute } from '@crumbtrail/protocol';
import { Icon, LinkButton, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { DisputeLine } from '../disputes/DisputeLine';
import { findingMessages } from '../disputes/finding-messages';
import { disputeMessages } from '../disputes/messages';
import { reasonMessages } from '../reasons/messages';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { asStaff, WithNames } from './PersonLink';
import { ReasonEvidence } from './ReasonEvidence';

interface DisputeEntryProps {
  readonly dispute: ListedDispute | SummarisedDispute;
  /** How many other seats disputed its chain for the same reason. */
  readonly others?: number;
}

export function DisputeEntry({ dispute, others = 0 }: DisputeEntryProps): ReactNode {
  const t = useText(moderationMessages);
  const label = useText(findingMessages);
  const reasonName = useText(reasonMessages);
  const statusName = useText(disputeMessages);
  const { id, game, by, reason, text, finding, ranked, status, claimedBy } = dispute;
  return (
    <div className={styles.entry}>
      <div className={styles.split}>
        <div className={styles.tags}>
          <Icon name={gameInfo(game).icon} />
          <b data-reason>{reasonName(reason)}</b>
          {finding && <b data-fault={isFault(finding) || undefined}>{label(`label.${finding}`)}</b>}
          {ranked && <b>{t('disputes.ranked')}</b>}
          {status !== 'open' && <b>{statusName(`status.${status}`)}</b>}
          {claimedBy && (
            <b>
              <WithNames people={[asStaff(claimedBy)]}>{(name) => t('disputes.claimed', { name })}</WithNames>
            </b>
          )}
        </div>
        <LinkButton tone={claimedBy || status !== 'open' ? 'quiet' : 'gold'} href={addresses.dispute(id)}>
          {t('disputes.open')}
        </LinkButton>
      </div>
      {'summary' in dispute && reason !== 'timing' && (
        <ReasonEvidence reason={reason} summary={dispute.summary} place="dispute-row" />
      )}
      <p className={styles.excerpt}>
        <WithNames people={[by]}>{(name) => t('disputes.by', { name, others })}</WithNames>
        {text && (
          <>
            : <bdi>{t('measure.note', { note: text })}</bdi>
          </>
        )}
      </p>
      <DisputeLine dispute={dispute} />
    </div>
  );
}
