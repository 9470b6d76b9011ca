import { Ratio } from '@crumbtrail/balance';
import { ascending, itemAt, range, type Seat, sum } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';
import { chancesIn, decisionsOf, luckIn, resultParts } from '@crumbtrail/review';
import { bot, type BotMatch, botMatch } from './bot-match';
import { points } from './print';
import { LEVELS, rngFor, type Run, SEATS, seedsOf } from './tables';

/** One bot of each level in turn, against the same three `normal` bots in the same deals. */
export function losses(run: Run): void {
  const { tactics } = run;
  for (const level of LEVELS) {
    const [loss, mistakes, luck, decided] = [new Ratio(), new Ratio(), new Ratio(), new Ratio()];
    for (const seed of seedsOf(run)) {
      const { match, seat } = matchWith(level, seed, run);
      const decisions = [...decisionsOf(tactics, match, seat)];
      const parts = resultParts(chancesIn(tactics, match), luckIn(tactics, match), seat);
      loss.add(sum(decisions.map((decision) => decision.loss)), decisions.length);
      mistakes.add(decisions.filter(({ isMistake }) => isMistake).length, decisions.length);
      luck.add(parts.luck);
      decided.add(parts.decisions);
    }
    console.log(`  ${level}: mean loss ${points(loss.estimate(), 2)}, mistakes ${points(mistakes.estimate())}%`);
    console.log(`    of its result, luck ${points(luck.estimate())} and decisions ${points(decided.estimate())}`);
  }
}

/** The CPU of whole reviews of four `normal` bots. */
export function speed(run: Run): void {
  const { tactics } = run;
  const seconds = seedsOf(run).map((seed) => {
    const { match } = matchWith('normal', seed, run);
    const before = process.cpuUsage();
    chancesIn(tactics, match);
    luckIn(tactics, match);
    for (const seat of range(SEATS)) Array.from(decisionsOf(tactics, match, seat));
    return process.cpuUsage(before).user / 1e6;
  });
  const median = itemAt(ascending(seconds), seconds.length >> 1);
  console.log(`  ${median.toFixed(1)} s at the median, and ${Math.max(...seconds).toFixed(1)} s at most`);
}

function matchWith(level: BotLevel, seed: number, { tactics }: Run): { match: BotMatch; seat: Seat } {
  const seat = rngFor(seed).pick(range(SEATS));
  const players = range(SEATS).map((other) => bot(other === seat ? level : 'normal'));
  return { match: botMatch(tactics, players, seed), seat };
}
