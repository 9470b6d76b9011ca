import type { Connection } from '@crumbtrail/client';
import type { OwnMeasure, User } from '@crumbtrail/protocol';
import { Button, onDemand, useText } from '@crumbtrail/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { addresses } from '../site/addresses';
import { api, moderation } from '../site/api';
import { Page } from '../site/Page';
import { Panel, Panels } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { sessionMessages } from './messages';

const OwnData = onDemand(() => import('../account/OwnData')).part(({ OwnData }) => OwnData);

/** A ban closes the socket and keeps it shut, so it is asked about whenever the socket drops. */
export function useBan(connection: Connection | null): OwnMeasure | null {
  const [ban, setBan] = useState<OwnMeasure | null>(null);
  useEffect(() => {
    const ask = async (): Promise<void> => {
      const bans = (await moderation.status()).measures.filter(({ kind }) => kind === 'ban');
      setBan(bans.sort((a, b) => (b.until ?? 0) - (a.until ?? 0))[0] ?? null);
    };
    return connection?.listen({ onOpen: () => setBan(null), onDrop: () => void ask().catch(() => undefined) });
  }, [connection]);
  return connection && ban;
}

/** In place of every page. */
export function Banned({ ban, user }: { ban: OwnMeasure; user: User }): ReactNode {
  const t = useText(sessionMessages);
  const errand = useErrand();
  return (
    <Page title={t('banned')}>
      <Panels heading={<h1>{t('banned')}</h1>}>
        <Panel title={t('banned.until', { until: ban.until ?? 0 })}>
          <p>{ban.note ? t('measure.note', { note: ban.note }) : t('banned.noNote')}</p>
          <Button onPress={() => errand.run(() => api.endSession('current').then(() => addresses.home))}>
            {t('banned.signOut')}
          </Button>
        </Panel>
        <OwnData user={user} />
      </Panels>
    </Page>
  );
}
