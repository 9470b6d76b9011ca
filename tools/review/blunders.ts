import { proportion } from '@crumbtrail/balance';
import { Observer, Rollouts } from '@crumbtrail/bots/hard';
import { best, itemAt, range, sum, type Tagged } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';
import { costliest, decisionsOf } from '@crumbtrail/review';
import { bot, botMatch, type Player, type Turn } from './bot-match';
import { points } from './print';
import { rngFor, type Run, SEATS, seedsOf } from './tables';

/** A blunder gives up this much of the win. */
const COST = 0.1;
const CANDIDATES = 4;
/** Of the many moves tried, some pass a short test by chance, so a longer one follows. */
const PLAYOUTS = { toChoose: 20, toConfirm: [100, 600] };
/** So that blunders fall all over a match, and not at its first chance. */
const SHARE_TRIED = 0.5;

/** One of four `normal` bots, or a `hard` one among them, blunders once. A match that gives it no chance is left out. */
export function blunders(run: Run): void {
  const { tactics } = run;
  for (const level of ['normal', 'hard'] as const) {
    const found = seedsOf(run).flatMap((seed) => {
      const seat = rngFor(seed).pick(range(SEATS));
      const planted: number[] = [];
      const players = range(SEATS).map((other) => (other === seat ? blunderer(level, planted) : bot('normal')));
      const match = botMatch(tactics, players, seed);
      if (planted.length === 0) return [];
      return costliest([...decisionsOf(tactics, match, seat)], seat).some(({ seq }) => seq === planted[0]);
    });
    const share = proportion(found.filter(Boolean).length, found.length);
    console.log(`  ${level}: among the three costliest in ${points(share)}% of ${found.length} matches`);
  }
}

/** Adds its blunder's `seq` to `planted`. */
function blunderer(level: BotLevel, planted: number[]): Player {
  return (turn) => {
    const usual = bot(level)(turn);
    const blunder = planted.length === 0 && turn.rng.fraction() < SHARE_TRIED ? blunderAt(turn, usual) : null;
    if (blunder) planted.push(turn.seen.length + 1);
    return blunder ?? usual;
  };
}

/** Judged by playing whole matches out, with no network, so that the review does not mark its own work. */
function blunderAt({ tactics, setup, seat, view, seen, rng }: Turn, usual: Tagged): Tagged | null {
  // A pass is not planted: another seat may then react, and the window would never run out.
  const options = tactics.game
    .legal(view, seat)
    .filter((command) => command.type !== 'pass' && JSON.stringify(command) !== JSON.stringify(usual));
  if (options.length === 0) return null;
  const drawWorld = new Observer(tactics, setup, seat).see(seen).worlds();
  const rollouts = new Rollouts({ ...tactics, horizon: Infinity });
  const costOf = (command: Tagged, playouts: number): number => {
    const trials = range(playouts).map(() => rollouts.trialIn(drawWorld(rng), seat, rng));
    return sum(trials.map((trial) => itemAt(trial(usual), seat) - itemAt(trial(command), seat))) / playouts;
  };
  const candidates = rng.shuffle('options', range(options.length)).slice(0, CANDIDATES);
  const costs = candidates.map((index) => ({ index, cost: costOf(itemAt(options, index), PLAYOUTS.toChoose) }));
  const worst = best(costs, ({ cost }) => cost);
  const command = itemAt(options, worst.index);
  return worst.cost > COST && PLAYOUTS.toConfirm.every((playouts) => costOf(command, playouts) >= COST)
    ? command
    : null;
}
