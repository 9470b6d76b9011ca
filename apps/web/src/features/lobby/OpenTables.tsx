import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import { itemAt } from '@crumbtrail/engine';
import type { ListedTable, Page } from '@crumbtrail/protocol';
import { Button, Panel, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { PagedList } from '../../shared/api/PagedList';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { useQueueGames } from '../../shared/games/use-queue-games';
import { useSession } from '../../shared/session/session';
import { openTable } from '../../shared/table-settings/open-table';
import { DEFAULT_SETTINGS } from '../../shared/table-settings/table-settings';
import { NameField } from '../../shared/visitor/NameField';
import { useVisitor } from '../../shared/visitor/use-visitor';
import { TableListing, ROWS_AT_FIRST } from './Listing';
import { lobbyMessages } from './messages';

export function OpenTables({ first }: { first: Page<ListedTable> | null }): ReactNode {
  const t = useText(lobbyMessages);
  const { user } = useSession();
  const visitor = useVisitor();
  const mutation = useApiMutation();
  const game = gameInfo(useQueueGames().games[0] ?? itemAt(gameInfos, 0).id);
  const button = (rated: boolean): ReactNode => (
    <Button
      isLocked={mutation.isPending}
      isUnavailable={!visitor.isNameValid}
      onPress={() =>
        mutation.run(() => openTable(visitor, game, { ...DEFAULT_SETTINGS, visibility: 'public', rated }, 'friends'))
      }
    >
      {t(rated ? 'tables.openRated' : 'tables.open')}
    </Button>
  );
  return (
    <Panel title={t('tables')}>
      <PagedList
        queryKey={['open-tables']}
        live={first}
        shownAtFirst={ROWS_AT_FIRST}
        load={(after) => api('GET /lobby/tables', { query: { after } })}
        keyOf={({ id }) => id}
        whenEmpty={t('tables.empty')}
      >
        {(table) => <TableListing table={table} />}
      </PagedList>
      {!visitor.isNameFixed && <NameField visitor={visitor} />}
      {button(false)}
      {user?.account && button(true)}
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
