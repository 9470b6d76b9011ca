import type { LoadedMatch } from '@crumbtrail/client';
import { gameInfo } from '@crumbtrail/game-ui';
import type { GameUi } from '@crumbtrail/ui';

/** A match with all that is needed to draw it. */
export interface MatchWithUi extends LoadedMatch {
  readonly ui: GameUi;
}

/** Fetches a match's game, and picks the version of the rules that the match began with. */
export async function withUi(match: Omit<LoadedMatch, 'rules'>): Promise<MatchWithUi> {
  const ui = await gameInfo(match.game).load();
  const rules = ui.versions.find(({ rulesVersion }) => rulesVersion === match.rulesVersion);
  if (!rules) throw new Error(`This page is older than version ${match.rulesVersion} of the rules of ${match.game}`);
  return { ...match, rules, ui };
}
