'use client';

import { itemAt } from '@crumbtrail/engine';
import { gameInfos } from '@crumbtrail/game-ui';
import { Button, LinkButton, Note, Panel, Panels, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { LoadError } from '../../shared/api/LoadStatus';
import { PagedList } from '../../shared/api/PagedList';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useApiQuery } from '../../shared/api/use-api-query';
import { addresses } from '../../shared/navigation/addresses';
import { useSession } from '../../shared/session/session';
import { useTopic } from '../../shared/session/use-topic';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS } from '../../shared/table-settings/table-settings';
import { NameField } from '../../shared/visitor/NameField';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { Page } from '../../shell/Page';
import { Listing } from './Listing';
import { LiveMatches } from './LiveMatches';
import { lobbyMessages } from './messages';
import { QueuePanel } from './QueuePanel';

export function LobbyScreen(): ReactNode {
  const t = useText(lobbyMessages);
  const { connection, user } = useSession();
  const { value: lobby, error } = useTopic(connection, 'lobby');
  const profile = useApiQuery(
    'GET /players/:name',
    { params: { name: user?.name ?? '' } },
    { enabled: user?.account === true },
  );
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const openPublicTable = (): void =>
    mutation.run(() =>
      openTable(visitor, itemAt(gameInfos, 0), { ...DEFAULT_SETTINGS, visibility: 'public' }, 'friends'),
    );

  return (
    <Page title={t('title')} showsQueue={false}>
      <Panels
        heading={
          <>
            <h1>{t('title')}</h1>
            <Note>{t('pitch')}</Note>
            {error ? <ErrorLine error={error} /> : <LoadError query={profile} />}
          </>
        }
      >
        {gameInfos.map((game) => (
          <QueuePanel
            key={game.id}
            game={game}
            waiting={lobby?.queues[game.id] ?? 0}
            rating={profile.data?.ratings[game.id]}
          />
        ))}
        <Panel title={t('tables')}>
          <PagedList
            queryKey={['open-tables']}
            live={lobby?.tables ?? null}
            load={(after) => api('GET /lobby/tables', { query: { after } })}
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
          <Button isLocked={mutation.isPending || !visitor.isNameValid} onPress={openPublicTable}>
            {t('tables.open')}
          </Button>
          <ErrorLine error={mutation.error} />
        </Panel>
        <LiveMatches first={lobby?.matches ?? null}>
          <LinkButton href={addresses.archive}>{t('archive')}</LinkButton>
        </LiveMatches>
      </Panels>
    </Page>
  );
}
