import { gameInfo, gameInfos } from '@crumbtrail/game-ui';
import type { Table, TableChangeRequest } from '@crumbtrail/protocol';
import { Choice, type GameInfo, Panel, textFor, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { api } from '../../shared/api/api';
import { ErrorLine } from '../../shared/api/ErrorLine';
import { useApiMutation } from '../../shared/api/use-api-mutation';
import { fittedTo, requestFor, settingsOf, type TableSettings } from '../../shared/table-settings/table-settings';
import { MultiplayerOptions, SeatsOption } from '../../shared/table-settings/TableOptions';
import { CardsOption } from '../card-sets/CardsOption';
import { tableMessages } from './messages';

export function HostOptions({ table, game }: { table: Table; game: GameInfo }): ReactNode {
  const t = useText(tableMessages);
  const mutation = useApiMutation();
  const settings = settingsOf(table);
  const update = (body: TableChangeRequest): void =>
    mutation.run(() => api('PATCH /tables/:id', { params: { id: table.id }, body }));
  const configure = (next: GameInfo, change: Partial<TableSettings>): void =>
    update({ game: next.id, ...requestFor(fittedTo(next, { ...settings, ...change })) });
  const options = { game, settings, onChange: (change: Partial<TableSettings>) => configure(game, change) };

  return (
    <Panel title={t('options')}>
      <Choice
        label={t('game')}
        options={gameInfos.map(({ id }) => id)}
        value={table.game}
        nameOf={(id) => textFor(gameInfo(id).text, t.locale)('name')}
        onChange={(id) => configure(gameInfo(id), {})}
      />
      {!table.rated && (
        <CardsOption
          game={table.game}
          value={table.hasNewestCards ? null : table.cardSet}
          onChange={(cardSet) => update({ cardSet })}
        />
      )}
      <SeatsOption {...options} />
      <MultiplayerOptions {...options} />
      <ErrorLine error={mutation.error} />
    </Panel>
  );
}
