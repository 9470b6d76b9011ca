import { Ratio } from '@crumbtrail/balance';
import { ascending, itemAt, range, sum } from '@crumbtrail/engine';
import { chancesIn, decisionsOf, resultParts } from '@crumbtrail/review';
import { bot, botMatch } from './bot-match';
import { points } from './print';
import { LEVELS, rngFor, type Run, SEATS, seedsOf } from './tables';

/** Whole reviews of four-seat matches, each with a bot of every level. */
export function losses(run: Run): void {
  const { tactics } = run;
  const byLevel = LEVELS.map((level) => ({ level, loss: new Ratio(), mistakes: new Ratio(), luck: new Ratio() }));
  const seconds: number[] = [];
  for (const seed of seedsOf(run)) {
    const rng = rngFor(seed);
    const levels = rng.shuffle('seats', [...LEVELS, rng.pick(LEVELS)]);
    const match = botMatch(tactics, levels.map(bot), seed);
    const before = process.cpuUsage();
    const chances = chancesIn(tactics, match);
    const bySeat = range(SEATS).map((seat) => [...decisionsOf(tactics, match, seat)]);
    seconds.push(process.cpuUsage(before).user / 1e6);
    for (const { level, loss, mistakes, luck } of byLevel) {
      const seat = levels.indexOf(level);
      const decisions = itemAt(bySeat, seat);
      loss.add(sum(decisions.map((decision) => decision.loss)), decisions.length);
      mistakes.add(decisions.filter(({ isMistake }) => isMistake).length, decisions.length);
      luck.add(resultParts(chances, bySeat.flat(), seat).luck);
    }
  }
  for (const { level, loss, mistakes, luck } of byLevel)
    console.log(
      `  ${level}: mean loss ${points(loss.estimate(), 2)}, mistakes ${points(mistakes.estimate())}%, luck ${points(luck.estimate())}`,
    );
  const median = itemAt(ascending(seconds), seconds.length >> 1);
  console.log(`  CPU for a review: ${median.toFixed(1)} s at the median, ${Math.max(...seconds).toFixed(1)} s at most`);
}
