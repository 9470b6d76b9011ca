'use client';

import { ApiError } from '@crumbtrail/client';
import { gameInfo } from '@crumbtrail/game-ui';
import type { OwnDispute } from '@crumbtrail/protocol';
import { Icon, Link, Note, Panel, Panels, useText } from '@crumbtrail/ui';
import { useQueryClient } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';
import { api } from '../../shared/api/api';
import { PagedList } from '../../shared/api/PagedList';
import { addresses } from '../../shared/navigation/addresses';
import { queryFor } from '../../shared/navigation/moment';
import { useSession } from '../../shared/session/session';
import { NotLoaded } from '../../shell/Notice';
import { Page } from '../../shell/Page';
import { reasonMessages } from '../reasons/messages';
import { DisputeLine } from './DisputeLine';
import styles from './Disputes.module.css';
import { disputeMessages } from './messages';

const QUERY_KEY = ['own-disputes'];

export function DisputesScreen(): ReactNode {
  const t = useText(disputeMessages);
  const queryClient = useQueryClient();
  // A verdict, or the end of a match, changes the viewer's presence.
  const { connection, user, presence } = useSession();
  useEffect(() => {
    if (presence) void queryClient.invalidateQueries({ queryKey: QUERY_KEY });
  }, [presence, queryClient]);

  if (connection && !user) return <NotLoaded error={new ApiError('unauthorized')} />;
  return (
    <Page title={t('title')}>
      <Panels heading={<h1>{t('title')}</h1>}>
        <Panel title={t('title')} isTitleHidden>
          <PagedList
            queryKey={QUERY_KEY}
            load={(after) => api('GET /me/disputes', { query: { after } })}
            keyOf={({ id }) => id}
            whenEmpty={t('empty')}
          >
            {(dispute) => <Entry dispute={dispute} />}
          </PagedList>
          <Note>{t('pitch')}</Note>
        </Panel>
      </Panels>
    </Page>
  );
}

function Entry({ dispute }: { dispute: OwnDispute }): ReactNode {
  const t = useText(disputeMessages);
  const reasonName = useText(reasonMessages);
  const { matchId, seq, seat, reason, text, status, stage, verdict, voided } = dispute;
  return (
    <>
      <Icon name={gameInfo(dispute.game).icon} />
      <div className={styles.entry}>
        <b data-status={status}>{t(stage ? `stage.${stage}` : `status.${status}`)}</b>
        <p>{reasonName(reason)}</p>
        <DisputeLine dispute={dispute} />
        {text && <p>{t('quote', { text })}</p>}
        {verdict?.note && <p>{t('note', { note: verdict.note })}</p>}
        {voided && <p>{t(status === 'dismissed' ? 'voided.anyway' : 'voided')}</p>}
        {stage !== 'playing' && (
          <Link href={addresses.replay(matchId) + queryFor({ seq, as: seat })}>{t('replay')}</Link>
        )}
      </div>
    </>
  );
}
