import { type LoadedMatch, loadMatch } from '@crumbtrail/client';
import { tableFor } from '@crumbtrail/table-catalog';
import { api } from '../site/api';

/** A match, once the script that draws its game is here too. */
export async function loadForTable(id: string): Promise<LoadedMatch> {
  const match = await loadMatch(api, id);
  await tableFor(match.game).preload();
  return match;
}
