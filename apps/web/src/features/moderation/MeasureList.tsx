import type { Measure } from '@crumbtrail/protocol';
import { Button, Confirm, Link, Panel, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { PagedList } from '../../shared/api/PagedList';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { usePersonName } from '../../shared/games/seat-names';
import { addresses } from '../../shared/navigation/addresses';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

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
        {(measure) => <Entry measure={measure} />}
      </PagedList>
    </Panel>
  );
}

function Entry({ measure }: { measure: Measure }): ReactNode {
  const t = useText(moderationMessages);
  const mutation = useApiMutation();

  const [isSure, setSure] = useState(false);
  const nameOf = usePersonName();
  const { id, user, matchId, disputeId, reversedAt } = measure;
  const reverse = (): void => mutation.run(() => api('POST /measures/:id/reversal', { params: { id } }));
  return (
    <>
      <div className={styles.entry}>
        {user && <h3>{nameOf(user)}</h3>}
        <MeasureLine measure={measure} />
        {disputeId ? (
          <Link href={addresses.dispute(disputeId)}>{t('measures.dispute')}</Link>
        ) : (
          matchId && <Link href={addresses.chain(matchId, 1)}>{t('measures.match')}</Link>
        )}
        {isSure && reversedAt === null && (
          <Confirm
            yes={t('measures.sure')}
            no={t('act.cancel')}
            isLocked={mutation.isPending}
            onYes={reverse}
            onNo={() => setSure(false)}
          />
        )}
        <ErrorLine error={mutation.error} />
      </div>
      {!isSure && reversedAt === null && <Button onPress={() => setSure(true)}>{t('measures.reverse')}</Button>}
    </>
  );
}
