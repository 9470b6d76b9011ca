import type { Oracle } from '@crumbtrail/engine';
import { oracle as happyHour } from '@crumbtrail/happy-hour/oracle';
import { oracle as popcorn } from '@crumbtrail/popcorn/oracle';

/** By game id. One oracle serves every version of its game. */
export const oracles = new Map<string, Oracle>([
  ['popcorn', popcorn],
  ['happy-hour', happyHour],
]);
