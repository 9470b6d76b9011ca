'use client';

import type { OwnDispute, Page as PageOf } from '@crumbtrail/protocol';
import { tableFor } from '@crumbtrail/table-catalog';
import { Icon, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect } from 'react';
import { useSession } from '../session/session';
import { addresses } from '../site/addresses';
import { moderation } from '../site/api';
import { NotLoaded } from '../site/Notice';
import { Page } from '../site/Page';
import { Hint, PagedList, Panel, Panels } from '../site/Panel';
import { useReloadable } from '../site/use-reloadable';
import { queryFor } from '../viewer/moment';
import { DisputeLine } from './DisputeLine';
import styles from './Disputes.module.css';
import { disputeMessages } from './messages';

const loadDisputes = (): Promise<PageOf<OwnDispute>> => moderation.ownDisputes();

export function DisputesScreen(): ReactNode {
  const t = useText(disputeMessages);
  const { value, trouble, reload } = useReloadable(loadDisputes);
  // A verdict, or the end of a match, comes as news of the viewer.
  const { presence } = useSession();
  useEffect(() => {
    if (presence) reload();
  }, [presence, reload]);

  if (trouble) return <NotLoaded trouble={trouble} />;
  return (
    <Page title={t('title')}>
      <Panels heading={<h1>{t('title')}</h1>}>
        <Panel title={t('title')} isTitleHidden>
          <PagedList
            first={value}
            more={(after) => moderation.ownDisputes(after)}
            keyOf={({ id }) => id}
            whenEmpty={t('empty')}
          >
            {(dispute) => <Entry dispute={dispute} />}
          </PagedList>
          <Hint>{t('pitch')}</Hint>
        </Panel>
      </Panels>
    </Page>
  );
}

function Entry({ dispute }: { dispute: OwnDispute }): ReactNode {
  const t = useText(disputeMessages);
  const { matchId, seq, seat, text, status, stage, verdict, voided } = dispute;
  return (
    <>
      <Icon name={tableFor(dispute.game).icon} />
      <div className={styles.entry}>
        <b data-status={status}>{t(stage ? `stage.${stage}` : `status.${status}`)}</b>
        <DisputeLine dispute={dispute} />
        {text && <p>{t('quote', { text })}</p>}
        {verdict?.note && <p>{t('note', { note: verdict.note })}</p>}
        {voided && <p>{t('voided')}</p>}
        {stage !== 'playing' && <a href={addresses.replay(matchId) + queryFor({ seq, as: seat })}>{t('replay')}</a>}
      </div>
    </>
  );
}
