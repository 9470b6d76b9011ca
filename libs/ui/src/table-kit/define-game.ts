import { onDemand } from '../controls/on-demand';
import { addTranslationBundle } from '../i18n/language';
import type { GameInfo, GameSummary, MatchViews } from './game-ui';

/** Each is an `import()`, and so a script of its own. */
interface GameModules {
  readonly views: () => Promise<{ views: MatchViews }>;
  readonly showcase: () => Promise<Pick<GameInfo, 'Showcase'>>;
  readonly reference: () => Promise<Pick<GameInfo, 'Rules' | 'Cards'>>;
}

/** Joins a game's summary to the modules that are fetched on demand, each together with the game's translation. */
export function defineGame(summary: GameSummary, modules: GameModules): GameInfo {
  const translated = async <Module>(load: () => Promise<Module>): Promise<Module> =>
    (await Promise.all([load(), addTranslationBundle(summary.id)]))[0];
  const reference = onDemand(() => translated(modules.reference));
  const info: GameInfo = {
    ...summary,
    Showcase: onDemand(() => translated(modules.showcase)).part(({ Showcase }) => Showcase),
    Rules: reference.part(({ Rules }) => Rules),
    Cards: reference.part(({ Cards }) => Cards),
    load: async () => ({ ...info, ...(await translated(modules.views)).views }),
  };
  return info;
}
