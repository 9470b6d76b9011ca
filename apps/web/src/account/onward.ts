import { gameTables } from '@crumbtrail/table-catalog';
import { addresses } from '../site/addresses';

/** Where signing in leads. The address names a game and never a page, so that no link can lead off the site. */
export function onwardAddress(): string {
  const id = new URLSearchParams(location.search).get('sets');
  const table = gameTables.find(({ game }) => game.id === id);
  return table ? addresses.sets(table.game.id) : addresses.lobby;
}
