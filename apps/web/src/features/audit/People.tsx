import { Link, Note, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { addresses } from '../../shared/navigation/addresses';
import { queryFor } from '../../shared/navigation/moment';
import { disputeMessages } from '../disputes/messages';
import { MeasureForm } from '../moderation/MeasureForm';
import { MeasureLine } from '../moderation/MeasureLine';
import { PairToggle } from '../moderation/PairEvidence';
import { type Linked, PersonLink, WithNames } from '../moderation/PersonLink';
import styles from './Audit.module.css';
import { type AuditData, personInSeat } from './audit-data';
import { auditMessages } from './messages';

function personWithId(data: AuditData, userId: string): Linked {
  return personInSeat(
    data,
    data.match.players.findIndex(({ id }) => id === userId),
  );
}

function nameOf(data: AuditData, userId: string): string {
  return personWithId(data, userId).label ?? '';
}

/** Each player's earlier disputes and sanctions, with a form for a new measure. */
export function PlayerHistories(data: AuditData): ReactNode {
  const t = useText(auditMessages);
  const statusName = useText(disputeMessages);
  return (
    <Panel title={t('people')}>
      {data.audit.pasts.map(({ userId, disputes, latestDisputes, measures }) => (
        <div key={userId} className={styles.person}>
          <div className={styles.block}>
            <h3>
              <PersonLink person={personWithId(data, userId)} />
            </h3>
            <Note>
              {t('people.disputes', { ...disputes, total: disputes.open + disputes.upheld + disputes.dismissed })}{' '}
              {measures.length === 0 && t('people.clean')}
            </Note>
            <p className={styles.links}>
              {latestDisputes.map(({ id, at, status }) => (
                <Link key={id} href={addresses.dispute(id)}>
                  {t('people.dispute', { at, status: statusName(`status.${status}`) })}
                </Link>
              ))}
            </p>
            {measures.map((measure) => (
              <MeasureLine key={measure.id} measure={measure} />
            ))}
          </div>
          <MeasureForm person={{ id: userId, name: nameOf(data, userId) }} />
        </div>
      ))}
    </Panel>
  );
}

export function Acquaintances(data: AuditData): ReactNode {
  const t = useText(auditMessages);
  const { acquaintances } = data.audit;
  if (acquaintances.length === 0) return null;
  return (
    <Panel title={t('company')} className={styles.whole}>
      <ul className={styles.pairs}>
        {acquaintances.map(({ users, sharedMatches, rescues }) => {
          const people = [personWithId(data, users[0]), personWithId(data, users[1])] as const;
          return (
            <li key={users.join()}>
              <PairToggle people={people}>
                <p>
                  <WithNames people={people}>
                    {(first, second) => t('company.pair', { one: first, other: second, count: sharedMatches })}
                  </WithNames>
                </p>
                {rescues.every(({ count }) => count === 0) && <Note>{t('company.noRescue')}</Note>}
                {rescues.map(
                  ({ count, moments }, direction) =>
                    count > 0 && (
                      <p key={direction} className={styles.links}>
                        <span>
                          <WithNames people={direction === 0 ? people : people.toReversed()}>
                            {(by, of) => t('company.rescues', { count, by, of })}
                          </WithNames>
                        </span>
                        {moments.map(({ matchId, seq }, index) => (
                          <Link
                            key={index}
                            href={addresses.replay(matchId) + queryFor({ seq, as: 'all' })}
                            target="_blank"
                            aria-label={t('company.moment', { number: index + 1 })}
                          >
                            {index + 1}
                          </Link>
                        ))}
                      </p>
                    ),
                )}
              </PairToggle>
            </li>
          );
        })}
      </ul>
      <Note>{t('company.note')}</Note>
    </Panel>
  );
}
