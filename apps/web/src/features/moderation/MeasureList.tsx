import type { Measure } from '@crumbtrail/protocol';
import { Button, Link, Panel, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { PagedList } from '../../shared/api/PagedList';
import { useApiMutation } from '../../shared/api/use-api-mutation';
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
  const { id, user, matchId, reversedAt } = measure;
  const reverse = (): void =>
    isSure ? mutation.run(() => api('POST /measures/:id/reversal', { params: { id } })) : setSure(true);
  return (
    <>
      <div className={styles.entry}>
        {user && <h3>{user.name || t('someone')}</h3>}
        <MeasureLine measure={measure} />
        {matchId && <Link href={addresses.chain(matchId, 1)}>{t('measures.match')}</Link>}
        <ErrorLine error={mutation.error} />
      </div>
      {reversedAt === null && (
        <Button tone={isSure ? 'red' : 'quiet'} onPress={reverse}>
          {t(isSure ? 'measures.sure' : 'measures.reverse')}
        </Button>
      )}
    </>
  );
}
