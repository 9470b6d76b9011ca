'use client';

import { itemAt } from '@crumbtrail/engine';
import type { Player } from '@crumbtrail/protocol';
import { gameTables, tableFor } from '@crumbtrail/table-catalog';
import { Button, Icon, LinkButton, type MessageValues, useText } from '@crumbtrail/ui';
import { type ReactNode, useCallback } from 'react';
import { openTable } from '../home/open-table';
import { USUAL_WISHES } from '../home/wishes';
import { useSeatNames } from '../match/company';
import { useSession } from '../session/session';
import { useWatched } from '../session/use-watched';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import { TroubleLine } from '../site/Notice';
import { Page } from '../site/Page';
import { Hint, PagedList, Panel, Panels, RowWords } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { useLoaded } from '../site/use-loaded';
import { NameField } from '../visitor/NameField';
import { useVisitor } from '../visitor/use-visitor';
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
        <Panel title={t('matches')}>
          <PagedList
            first={lobby?.matches}
            more={(after) => api.liveMatches(after)}
            keyOf={({ id }) => id}
            whenEmpty={t('matches.empty')}
          >
            {({ tableId, game, players, ranked }) => (
              <Listing
                kind="matches"
                tableId={tableId}
                game={game}
                players={players}
                values={{ ranked: ranked ? 'yes' : 'no', seats: players.length }}
              />
            )}
          </PagedList>
        </Panel>
      </Panels>
    </Page>
  );
}

interface ListingProps {
  readonly kind: 'tables' | 'matches';
  readonly tableId: string;
  readonly game: string;
  readonly players: readonly (Player | null)[];
  readonly values: MessageValues;
}

function Listing({ kind, tableId, game, players, values }: ListingProps): ReactNode {
  const t = useText(lobbyMessages);
  const table = tableFor(game);
  const people = useSeatNames(players).filter((_, seat) => players[seat]?.bot === null);
  return (
    <>
      <Icon name={table.icon} />
      <RowWords title={t.list(people)} detail={t(`${kind}.line`, { game: useText(table.text)('name'), ...values })} />
      <LinkButton tone={kind === 'tables' ? 'gold' : 'quiet'} href={addresses.table(tableId)}>
        {t(kind === 'tables' ? 'tables.join' : 'matches.watch')}
      </LinkButton>
    </>
  );
}
