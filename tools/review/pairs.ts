import { proportion, Ratio } from '@crumbtrail/balance';
import { sharesOf } from '@crumbtrail/bots/hard';
import { itemAt, range, type Seat, sum } from '@crumbtrail/engine';
import { conductOf, type SharedMatch, teamingIn } from '@crumbtrail/review';
import { bot, botMatch } from './bot-match';
import { STYLES } from './colluders';
import { points } from './print';
import { LEVELS, rngFor, type Run, SEATS, seedsOf } from './tables';

const SHARED_MATCHES = 20;

/** Each table is four honest bots of random levels, who play 20 matches in shuffled seats. That gives six pairs. */
export function honestPairs(run: Run): void {
  const scores = seedsOf(run).flatMap((table) => {
    const rng = rngFor(table);
    const levels = range(SEATS).map(() => rng.pick(LEVELS));
    const matches = seedsAt(table).map((seed) => {
      const seats = rng.shuffle('seats', range(SEATS));
      const players = range(SEATS).map((seat) => bot(itemAt(levels, seats.indexOf(seat))));
      const match = botMatch(run.tactics, players, seed);
      return seats.map((seat) => ({ seat, conduct: conductOf(run.tactics, match, seat) }));
    });
    return range(SEATS).flatMap((one) =>
      range(one).map((other) => teamingIn(matches.map((sides) => [itemAt(sides, one), itemAt(sides, other)]))),
    );
  });
  console.log(`  honest: ${flagged(scores)}`);
}

/** Each pair plays 20 matches in shuffled seats, against two honest bots of random levels. */
export function plantedPairs(run: Run): void {
  for (const [style, playersFor] of Object.entries(STYLES)) {
    const wins = new Ratio();
    const scores = seedsOf(run).map((table) => {
      const rng = rngFor(table);
      const matches = seedsAt(table).map((seed): SharedMatch => {
        const [one = 0, other = 1] = rng.shuffle('seats', range(SEATS));
        const [first, second] = playersFor(one, other);
        const players = range(SEATS).map(() => bot(rng.pick(LEVELS)));
        const match = botMatch(run.tactics, players.with(one, first).with(other, second), seed);
        wins.add(sum([one, other].map((seat) => itemAt(sharesOf(match.result), seat))));
        const sideOf = (seat: Seat): SharedMatch[0] => ({ seat, conduct: conductOf(run.tactics, match, seat) });
        return [sideOf(one), sideOf(other)];
      });
      return teamingIn(matches);
    });
    console.log(`  ${style}: ${flagged(scores)}, and they won ${points(wins.estimate())}%`);
  }
}

function seedsAt(table: number): number[] {
  return range(SHARED_MATCHES).map((match) => table * SHARED_MATCHES + match);
}

function flagged(pairs: readonly ReturnType<typeof teamingIn>[]): string {
  const suspects = pairs.filter(({ finding }) => finding === 'suspect').length;
  const meanScore = sum(pairs.map(({ score }) => score)) / pairs.length;
  return `${suspects} of ${pairs.length} pairs flagged, ${points(proportion(suspects, pairs.length))}%, mean score ${meanScore.toFixed(1)}`;
}
