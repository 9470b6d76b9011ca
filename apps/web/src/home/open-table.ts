import { range } from '@crumbtrail/engine';
import type { GameTable } from '@crumbtrail/ui';
import { addresses } from '../site/addresses';
import { api } from '../site/api';
import type { Visitor } from '../visitor/use-visitor';
import { settingsFor, type Wishes } from './wishes';

/** Answers with the new table's address. */
export async function openTable(
  visitor: Visitor,
  { game }: GameTable,
  wishes: Wishes,
  company: 'bots' | 'friends',
  cardSet: string | null = null,
): Promise<string> {
  await visitor.signIn();
  const { id } = await api.createTable({ game: game.id, cardSet, ...settingsFor(wishes), untimedWhenAlone: true });
  // The bots come second, so that our nonce follows the table's commitment and the server cannot choose the deal.
  if (company === 'bots')
    await api.addBots(
      id,
      range(wishes.seats - 1).map(() => wishes.bots),
    );
  return addresses.table(id);
}
