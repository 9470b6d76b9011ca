import { useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { disputeMessages } from '../disputes/messages';
import { MeasureForm } from '../moderation/MeasureForm';
import { MeasureLine } from '../moderation/MeasureLine';
import { addresses } from '../site/addresses';
import { Hint, Panel } from '../site/Panel';
import { queryFor } from '../viewer/moment';
import styles from './Audit.module.css';
import type { Case } from './case';
import { auditMessages } from './messages';

function nameOf({ match, company }: Case, userId: string): string {
  return company.names[match.players.findIndex(({ id }) => id === userId)] ?? '';
}

/** Each player's earlier disputes and sanctions, and what can be done to them. */
export function Pasts(file: Case): ReactNode {
  const t = useText(auditMessages);
  const statusName = useText(disputeMessages);
  return (
    <Panel title={t('people')}>
      {file.audit.pasts.map(({ userId, disputes, latestDisputes, measures }) => (
        <div key={userId} className={styles.person}>
          <div className={styles.block}>
            <h3>{nameOf(file, userId)}</h3>
            <Hint>
              {t('people.disputes', { ...disputes, total: disputes.open + disputes.upheld + disputes.dismissed })}{' '}
              {measures.length === 0 && t('people.clean')}
            </Hint>
            <p className={styles.links}>
              {latestDisputes.map(({ id, at, status }) => (
                <a key={id} href={addresses.dispute(id)}>
                  {t('people.dispute', { at, status: statusName(`status.${status}`) })}
                </a>
              ))}
            </p>
            {measures.map((measure) => (
              <MeasureLine key={measure.id} measure={measure} />
            ))}
          </div>
          <MeasureForm person={{ id: userId, name: nameOf(file, userId) }} onTaken={file.reload} />
        </div>
      ))}
    </Panel>
  );
}

export function Acquaintances(file: Case): ReactNode {
  const t = useText(auditMessages);
  const { acquaintances } = file.audit;
  if (acquaintances.length === 0) return null;
  return (
    <Panel title={t('company')} className={styles.whole}>
      <ul className={styles.pairs}>
        {acquaintances.map(({ users, sharedMatches, rescues }) => {
          const [one = '', other = ''] = users.map((userId) => nameOf(file, userId));
          return (
            <li key={users.join()}>
              <p>{t.rich('company.pair', { one, other, count: sharedMatches })}</p>
              {rescues.every(({ count }) => count === 0) && <Hint>{t('company.noRescue')}</Hint>}
              {rescues.map(
                ({ count, moments }, direction) =>
                  count > 0 && (
                    <p key={direction} className={styles.links}>
                      {t('company.rescues', {
                        count,
                        ...(direction === 0 ? { by: one, of: other } : { by: other, of: one }),
                      })}
                      {moments.map(({ matchId, seq }, index) => (
                        <a
                          key={index}
                          href={addresses.replay(matchId) + queryFor({ seq, as: 'all' })}
                          target="_blank"
                          aria-label={t('company.moment', { number: index + 1 })}
                        >
                          {index + 1}
                        </a>
                      ))}
                    </p>
                  ),
              )}
            </li>
          );
        })}
      </ul>
      <Hint>{t('company.note')}</Hint>
    </Panel>
  );
}
