import { range } from '@crumbtrail/engine';
import type { GameInfo } from '@crumbtrail/ui';
import { api } from '../api/api';
import { addresses } from '../navigation/addresses';
import type { Visitor } from '../visitor/use-visitor';
import { addBots, takeSeat } from './seats';
import { requestFor, type TableSettings } from './table-settings';

/** Creates a table, and returns its address. */
export async function openTable(
  visitor: Visitor,
  game: GameInfo,
  settings: TableSettings,
  opponents: 'bots' | 'friends',
  cardSet: string | null = null,
): Promise<string> {
  await visitor.signIn();
  const rated = settings.rated && opponents === 'friends';
  const { id } = await api('POST /tables', {
    body: {
      game: game.id,
      cardSet: rated ? null : cardSet,
      ...requestFor({ ...settings, rated }),
      untimedWhenAlone: true,
    },
  });
  // A second request, so that our nonce follows the table's commitment and the server cannot choose the deal.
  if (opponents === 'friends') await takeSeat({ id });
  else
    await addBots(
      id,
      range(settings.seats - 1).map(() => settings.bots),
    );
  return addresses.table(id);
}
