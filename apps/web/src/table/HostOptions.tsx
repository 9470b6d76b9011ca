import type { Table } from '@crumbtrail/protocol';
import { gameTables, tableFor } from '@crumbtrail/table-catalog';
import { type GameTable, textFor, useText } from '@crumbtrail/ui';
import type { ReactNode } from 'react';
import { CompanyOptions, SeatsOption } from '../home/TableOptions';
import { fittedTo, settingsFor, type Wishes, wishesAt } from '../home/wishes';
import { CardsOption } from '../sets/CardsOption';
import { api } from '../site/api';
import { Choice } from '../site/Fields';
import { TroubleLine } from '../site/Notice';
import { Panel } from '../site/Panel';
import { useErrand } from '../site/use-errand';
import { tableMessages } from './messages';

export function HostOptions({ table, game }: { table: Table; game: GameTable }): ReactNode {
  const t = useText(tableMessages);
  const errand = useErrand();
  const wishes = wishesAt(table);
  const configure = (next: GameTable, change: Partial<Wishes>): void =>
    errand.run(() =>
      api.configure(table.id, { game: next.game.id, ...settingsFor(fittedTo(next, { ...wishes, ...change })) }),
    );
  const options = { game, wishes, onChange: (change: Partial<Wishes>) => configure(game, change) };

  return (
    <Panel title={t('options')}>
      <Choice
        label={t('game')}
        options={gameTables.map(({ game: { id } }) => id)}
        value={table.game}
        nameOf={(id) => textFor(tableFor(id).text, t.locale)('name')}
        onChange={(id) => configure(tableFor(id), {})}
      />
      <CardsOption
        game={table.game}
        value={table.hasHouseCards ? null : table.cardSet}
        onChange={(cardSet) => errand.run(() => api.configure(table.id, { cardSet }))}
      />
      <SeatsOption {...options} />
      <CompanyOptions {...options} />
      <TroubleLine trouble={errand.trouble} />
    </Panel>
  );
}
