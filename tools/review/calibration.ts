import { Ratio } from '@crumbtrail/balance';
import { sharesOf } from '@crumbtrail/bots/hard';
import { itemAt, range, type Rng, sum } from '@crumbtrail/engine';
import type { BotLevel } from '@crumbtrail/protocol';
import { chancesIn, publicChances } from '@crumbtrail/review';
import { bot, botMatch } from './bot-match';
import { points } from './print';
import { LEVELS, rngFor, type Run, seedsOf } from './tables';

/** A spectator's chances cost more, so only some of a match's are worked out. */
const PUBLIC_SAMPLES = 4;

const TABLES: readonly (readonly [string, (rng: Rng) => BotLevel])[] = [
  ['all normal', () => 'normal'],
  ['normal and hard', (rng) => rng.pick(['normal', 'hard'])],
  ['all three levels', (rng) => rng.pick(LEVELS)],
];

/** A match's forecasts hang together, so each match is one sample. */
class Calibration {
  private readonly gaps = range(10).map(() => new Ratio());
  private readonly skill = new Ratio();

  add(forecasts: readonly (readonly number[])[], result: readonly number[]): void {
    const pairs = forecasts.flatMap((shares) => shares.map((share, seat) => ({ share, won: itemAt(result, seat) })));
    this.gaps.forEach((gap, tenth) => {
      const within = pairs.filter(({ share }) => Math.min(9, Math.floor(10 * share)) === tenth);
      if (within.length > 0) gap.add(sum(within.map(({ share, won }) => won - share)), within.length);
    });
    const evenError = sum(pairs.map(({ won }) => (1 / result.length - won) ** 2));
    this.skill.add(evenError - sum(pairs.map(({ share, won }) => (share - won) ** 2)), evenError);
  }

  print(title: string): void {
    console.log(`  ${title}: ${points(this.skill.estimate())}% less squared error than an even guess`);
    console.log(`    won minus forecast, by tenth: ${this.gaps.map((gap) => points(gap.estimate())).join(', ')}`);
  }
}

/** Every number of seats, and a third of the matches at each kind of table. */
export function calibration(run: Run): void {
  const { tactics } = run;
  const { min, max } = tactics.game.seats;
  const [open, watched, byTable] = [new Calibration(), new Calibration(), TABLES.map(() => new Calibration())];
  for (const seed of seedsOf(run)) {
    const rng = rngFor(seed);
    const [, levelFrom] = itemAt(TABLES, seed % TABLES.length);
    const players = range(min + rng.pick(range(max - min + 1))).map(() => bot(levelFrom(rng)));
    const match = botMatch(tactics, players, seed);
    const result = sharesOf(match.result);
    // The last is the result itself.
    const forecasts = chancesIn(tactics, match)
      .slice(0, -1)
      .map(({ shares }) => shares);
    open.add(forecasts, result);
    itemAt(byTable, seed % TABLES.length).add(forecasts, result);

    const setup = { seats: players.length, cards: match.cards };
    const seqs = range(PUBLIC_SAMPLES).map(() => rng.pick(match.commits.slice(1).map(({ seq }) => seq)));
    watched.add(
      seqs.map((seq) => publicChances(tactics, setup, match.events.slice(0, seq - 1))),
      result,
    );
  }
  open.print('With all hands known');
  TABLES.forEach(([title], index) => itemAt(byTable, index).print(`  ${title}`));
  watched.print('From public events');
}
