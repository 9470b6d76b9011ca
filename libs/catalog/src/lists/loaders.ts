import type { Game, Tactics } from '@crumbtrail/engine';

/** By game id. Each `import()` becomes a script of its own in the browser. */
export const loaders = new Map<string, () => Promise<{ readonly versions: readonly Game[] }>>([
  ['popcorn', () => import('@crumbtrail/popcorn')],
  ['happy-hour', () => import('@crumbtrail/happy-hour')],
]);

export const tacticsLoaders = new Map<string, () => Promise<{ readonly tactics: readonly Tactics[] }>>([
  ['popcorn', () => import('@crumbtrail/popcorn/tactics')],
  ['happy-hour', () => import('@crumbtrail/happy-hour/tactics')],
]);
