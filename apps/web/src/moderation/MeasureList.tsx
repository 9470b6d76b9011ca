import type { Measure, Page } from '@crumbtrail/protocol';
import { Button, useText } from '@crumbtrail/ui';
import { type ReactNode, useState } from 'react';
import { addresses } from '../site/addresses';
import { moderation } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { PagedList, Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import { MeasureLine } from './MeasureLine';
import { moderationMessages } from './messages';
import styles from './Moderation.module.css';

const loadMeasures = (): Promise<Page<Measure>> => moderation.measures();

export function MeasureList(): ReactNode {
  const t = useText(moderationMessages);
  const { value } = useLoaded(loadMeasures);
  return (
    <Panel title={t('measures')}>
      <PagedList
        first={value}
        more={(after) => moderation.measures(after)}
        keyOf={({ id }) => id}
        whenEmpty={t('measures.empty')}
      >
        {(measure) => <Entry listed={measure} />}
      </PagedList>
    </Panel>
  );
}

function Entry({ listed }: { listed: Measure }): ReactNode {
  const t = useText(moderationMessages);
  const errand = useErrand();
  const [measure, setMeasure] = useState(listed);
  const [isSure, setSure] = useState(false);
  const { id, user, matchId, reversedAt } = measure;
  const reverse = (): void => (isSure ? errand.run(() => moderation.reverse(id).then(setMeasure)) : setSure(true));
  return (
    <>
      <div className={styles.entry}>
        {user && <h3>{user.name || t('someone')}</h3>}
        <MeasureLine measure={measure} />
        {matchId && <a href={addresses.chain(matchId, 1)}>{t('measures.match')}</a>}
        <TroubleLine trouble={errand.trouble} />
      </div>
      {reversedAt === null && (
        <Button tone={isSure ? 'red' : 'quiet'} onPress={reverse}>
          {t(isSure ? 'measures.sure' : 'measures.reverse')}
        </Button>
      )}
    </>
  );
}
