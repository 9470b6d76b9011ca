'use client';

import { Column, LinkButton, Panels, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { Page } from '../../shell/Page';
import { WhoIsHere } from '../people/WhoIsHere';
import { NextTournaments } from '../tournaments/NextTournaments';
import { LiveMatches } from './LiveMatches';
import { lobbyMessages } from './messages';
import { OpenTables } from './OpenTables';
import { QueuePanel } from './QueuePanel';

export function LobbyScreen(): ReactNode {
  const t = useText(lobbyMessages);
  const { value: lobby, error } = useTopic(useSession().connection, 'lobby');
  return (
    <Page title={t('title')} showsQueue={false}>
      <Panels
        heading={
          <>
            <h1>{t('title')}</h1>
            <ErrorLine error={error} />
          </>
        }
      >
        <Column>
          <QueuePanel queues={lobby?.queues} />
          <NextTournaments />
          <WhoIsHere />
        </Column>
        <Column>
          <OpenTables first={lobby?.tables ?? null} />
          <LiveMatches first={lobby?.matches ?? null}>
            <LinkButton href={addresses.archive}>{t('archive')}</LinkButton>
          </LiveMatches>
        </Column>
      </Panels>
    </Page>
  );
}
