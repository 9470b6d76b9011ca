// The catalog for pages: a game's rules are fetched only when they are asked for.
import { type Game, itemAt, type RulesId, type Tactics } from '@crumbtrail/engine';
import { loaders, tacticsLoaders } from './lists/loaders';
import { pickVersion } from './versions';

export { UnknownRules } from './versions';

export const gameIds: readonly string[] = [...loaders.keys()];

/** The rules that a match began with. Rejects with `UnknownRules` if this build lacks them. */
export async function loadRules(match: RulesId): Promise<Game> {
  return pickVersion(await loadVersions(match.game), match);
}

/** The newest version of one of `gameIds`. For a match that exists, use {@link loadRules}. */
export async function loadNewestRules(gameId: string): Promise<Game> {
  const versions = await loadVersions(gameId);
  if (versions.length === 0) throw new RangeError(`There is no game "${gameId}"`);
  return itemAt(versions, versions.length - 1);
}

/** What the hard bot needs to search under the rules that a match began with. */
export async function loadTactics(match: RulesId): Promise<Tactics> {
  const tactics = (await tacticsLoaders.get(match.game)?.())?.tactics ?? [];
  const versions = tactics.map(({ game }) => game);
  return itemAt(tactics, versions.indexOf(pickVersion(versions, match)));
}

async function loadVersions(gameId: string): Promise<readonly Game[]> {
  return (await loaders.get(gameId)?.())?.versions ?? [];
}
