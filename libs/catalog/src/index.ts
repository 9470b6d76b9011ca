import type { Game, RulesId } from '@crumbtrail/engine';
import { allRules } from './lists/rules';
import { pickVersion } from './versions';

export { allRules };
export { UnknownRules } from './versions';

/** The newest version of each game, which is what a new match gets. */
export const games: readonly Game[] = [...new Map(allRules.map((rules) => [rules.id, rules])).values()];

/** The newest version of a game. For a match that exists, use {@link rulesOf}. */
export function findNewestRules(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}

/** The rules that a match began with. Throws `UnknownRules` if this build lacks them. */
export function rulesOf(match: RulesId): Game {
  return pickVersion(allRules, match);
}
