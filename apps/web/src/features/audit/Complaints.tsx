import type { ListedDispute } from '@crumbtrail/protocol';
import { Link, Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { WithNames } from '../moderation/PersonLink';
import { ReasonEvidence } from '../moderation/ReasonEvidence';
import { reasonMessages } from '../reasons/messages';
import styles from './Audit.module.css';
import { type AuditData, personInSeat } from './audit-data';
import { auditMessages } from './messages';

interface ComplaintsProps extends AuditData {
  /** The chain's disputes for other reasons, which are judged apart. */
  readonly others: readonly ListedDispute[];
  readonly children: ReactNode;
}

/** What the players wrote, each with the evidence for its reason. */
export function Complaints({ others, children, ...data }: ComplaintsProps): ReactNode {
  const t = useText(auditMessages);
  const reasonName = useText(reasonMessages);
  const { audit, reason, seatNames } = data;
  return (
    <Panel title={t('finding')} isTitleHidden>
      {audit.disputes.length === 0 && <h2>{t('finding.undisputed')}</h2>}
      {audit.disputes.map(({ id, text, seat, seats, at, summary }) => (
        <div key={id} className={styles.complaint}>
          <h2>
            <bdi>
              {text ? (
                t('complaint', { text })
              ) : (
                <WithNames people={[personInSeat(data, seat)]}>{(name) => t('complaint.none', { name })}</WithNames>
              )}
            </bdi>
          </h2>
          <Note>
            <b className={styles.reason}>{reasonName(reason)}</b>{' '}
            <WithNames people={[seat, ...seats].map((one) => personInSeat(data, one))}>
              {(name, ...named) =>
                t(named.length > 0 ? 'complaint.about' : 'complaint.by', { name, named: t.list(named), at })
              }
            </WithNames>
          </Note>
          {/* For these two, the findings and the whole chat follow. */}
          {reason !== 'timing' && reason !== 'abuse' && <ReasonEvidence {...{ reason, summary }} place="audit" />}
        </div>
      ))}
      {children}
      {others.map((other) => (
        <Link key={other.id} href={addresses.dispute(other.id)}>
          {t('complaint.other', { name: seatNames.names[other.seat] ?? '', reason: reasonName(other.reason) })}
        </Link>
      ))}
    </Panel>
  );
}
