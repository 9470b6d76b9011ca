import type { Game } from '@crumbtrail/engine';
import { versions as happyHour } from '@crumbtrail/happy-hour';
import { versions as popcorn } from '@crumbtrail/popcorn';

/** Every released version of every game. Each game's versions go from oldest to newest. */
export const allRules: readonly Game[] = [...popcorn, ...happyHour];
