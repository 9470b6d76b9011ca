// Prints a figure of docs/review.md: `npm run review-figures -- GAME FIGURE [COUNT] [FIRST_SEED]`.
import { findNewestRules } from '@crumbtrail/catalog';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { rulesIdOf } from '@crumbtrail/engine';
import { blunders } from './blunders';
import { calibration } from './calibration';
import { losses, speed } from './losses';
import { honestPairs, plantedPairs } from './pairs';
import type { Run } from './tables';

/** Each with its count of matches or, for pairs, of tables, and its first seed. */
const FIGURES = new Map<string, readonly [(run: Run) => void, number, number]>([
  ['calibration', [calibration, 1500, 3_000_000]],
  ['losses', [losses, 100, 2_000_000]],
  ['speed', [speed, 20, 2_000_000]],
  ['blunders', [blunders, 100, 2_000_000]],
  ['honest', [honestPairs, 70, 1_000_000]],
  ['planted', [plantedPairs, 20, 1_000_000]],
]);

const [gameId = '', name = '', count, firstSeed] = process.argv.slice(2);
const game = findNewestRules(gameId);
const figure = FIGURES.get(name);
if (!game || !figure) throw new RangeError(`Name a game, and one of ${[...FIGURES.keys()].join(', ')}`);
const [measure, usualCount, usualSeed] = figure;
console.log(`${game.title}, ${name}. Figures are in points, with 95% intervals.`);
measure({
  tactics: tacticsFor(rulesIdOf(game)),
  count: Number(count ?? usualCount),
  firstSeed: Number(firstSeed ?? usualSeed),
});
