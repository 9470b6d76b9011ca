import type { Measure } from '@crumbtrail/protocol';
import { Link, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';
import { PersonLink } from './PersonLink';
import { ReverseButton } from './ReverseButton';

export function MeasureList(): ReactNode {
  const t = useText(moderationMessages);

  return (
    <Panel title={t('measures')}>
      <PagedList
        queryKey={['measures']}
        load={(after) => api('GET /measures', { query: { after } })}
        keyOf={({ id }) => id}
        whenEmpty={t('measures.empty')}
      >
        {(measure) => <MeasureEntry measure={measure} />}
      </PagedList>
    </Panel>
  );
}

/** A measure with its link and its reversal. Its subject is named, unless the page is about them. */
export function MeasureEntry({ measure, isOwnPage }: { measure: Measure; isOwnPage?: boolean }): ReactNode {
  const t = useText(moderationMessages);
  const { user, other, matchId, disputeId } = measure;
  return (
    <div className={styles.entry}>
      <div className={styles.split}>
        <div>
          {user && !other && !isOwnPage && (
            <h3>
              <PersonLink person={user} />
            </h3>
          )}
          <MeasureLine measure={measure} />
          {disputeId ? (
            <Link href={addresses.dispute(disputeId)}>{t('measures.dispute')}</Link>
          ) : (
            matchId && <Link href={addresses.chain(matchId, 1)}>{t('measures.match')}</Link>
          )}
        </div>
        <ReverseButton measure={measure} />
      </div>
    </div>
  );
}
