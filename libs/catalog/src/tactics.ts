import type { RulesId, Tactics } from '@crumbtrail/engine';
import { rulesOf } from './index';
import { allTactics } from './lists/tactics';

/** What the hard bot needs to search under the rules that a match began with. */
export function tacticsFor(match: RulesId): Tactics {
  const rules = rulesOf(match);
  const tactics = allTactics.find(({ game }) => game === rules);
  if (!tactics) throw new RangeError(`There are no tactics for version ${rules.rulesVersion} of ${rules.id}`);
  return tactics;
}
