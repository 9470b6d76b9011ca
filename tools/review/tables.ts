import { SeededRng } from '@crumbtrail/bots/hard';
import { range, type Tactics } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';

export const LEVELS: readonly BotLevel[] = ['hard', 'normal', 'easy'];
export const SEATS = 4;

/** What a figure is measured on. Constants were tuned on seeds below 10,000. */
export interface Run {
  readonly tactics: Tactics;
  readonly firstSeed: number;
  readonly count: number;
}

export function seedsOf({ firstSeed, count }: Run): number[] {
  return range(count).map((index) => firstSeed + index);
}

/** A generator for setting a match up, apart from the two that play it. */
export function rngFor(seed: number): SeededRng {
  return new SeededRng(seed + 2 ** 30);
}
