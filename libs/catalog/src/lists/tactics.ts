import type { Tactics } from '@crumbtrail/engine';
import { tactics as happyHour } from '@crumbtrail/happy-hour/tactics';
import { tactics as popcorn } from '@crumbtrail/popcorn/tactics';

/** One for each version of each game. */
export const allTactics: readonly Tactics[] = [...popcorn, ...happyHour];
