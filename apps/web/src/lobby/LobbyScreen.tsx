'use client';

import { itemAt } from '@crumbtrail/engine';
import { gameTables } from '@crumbtrail/table-catalog';
import { Button, LinkButton, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { openTable } from '../home/open-table';
import { USUAL_WISHES } from '../home/wishes';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { Hint, PagedList, Panel, Panels } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import { NameField } from '../visitor/NameField';
import { useVisitor } from '../visitor/use-visitor';
import { Listing } from './Listing';
import { LiveMatches } from './LiveMatches';
import { lobbyMessages } from './messages';
import { QueuePanel } from './QueuePanel';

export function LobbyScreen(): ReactNode {
  const t = useText(lobbyMessages);
  const { connection, user } = useSession();
  const { value: lobby, state } = useWatched(connection, 'lobby');
  const accountName = user?.account ? user.name : null;
  const profile = useLoaded(
    useCallback(async () => (accountName === null ? null : api.profile(accountName)), [accountName]),
  ).value;
  const visitor = useVisitor();
  const errand = useErrand();
  const openPublicTable = (): void =>
    errand.run(() => openTable(visitor, itemAt(gameTables, 0), { ...USUAL_WISHES, visibility: 'public' }, 'friends'));

  return (
    <Page title={t('title')} showsQueue={false}>
      <Panels
        heading={
          <>
            <h1>{t('title')}</h1>
            <Hint>{t('pitch')}</Hint>
            <TroubleLine trouble={state === 'cut-off' ? 'offline' : null} />
          </>
        }
      >
        {gameTables.map((table) => (
          <QueuePanel
            key={table.game.id}
            table={table}
            waiting={lobby?.queues[table.game.id] ?? 0}
            rating={profile?.ratings[table.game.id]}
          />
        ))}
        <Panel title={t('tables')}>
          <PagedList
            first={lobby?.tables}
            more={(after) => api.openTables(after)}
            keyOf={({ id }) => id}
            whenEmpty={t('tables.empty')}
          >
            {({ id, game, players }) => (
              <Listing
                kind="tables"
                tableId={id}
                game={game}
                players={players}
                values={{ free: players.filter((player) => !player).length }}
              />
            )}
          </PagedList>
          {!visitor.isNameFixed && <NameField visitor={visitor} />}
          <Button isLocked={errand.isBusy || !visitor.isNameValid} onPress={openPublicTable}>
            {t('tables.open')}
          </Button>
          <TroubleLine trouble={errand.trouble} />
        </Panel>
        <LiveMatches first={lobby?.matches}>
          <LinkButton href={addresses.archive}>{t('archive')}</LinkButton>
        </LiveMatches>
      </Panels>
    </Page>
  );
}
