import { games } from '@crumbtrail/catalog';
import { ascending, itemAt, range, sum } from '@crumbtrail/engine';
import { simulateEvening } from './evening';
import { type Pace, type Thinking, timeMatch } from './pace';
import { seasonCorrelation } from './season';

// Prints the figures of docs/ranked.md.

const PLAYERS = 200;
const SEASONS = 5;
const ROUNDS = [10, 50, 200];
const MATCHES = 101;
const EVENINGS = 1000;
const THINKING: Record<string, Thinking> = {
  brisk: { move: [2000, 6000], window: [1000, 3000] },
  slow: { move: [5000, 15_000], window: [1000, 3000] },
};

const seeds = (count: number): number[] => range(count).map((index) => index + 1);
const quantile = (values: number[], share: number): number =>
  itemAt(ascending(values), Math.round(share * (values.length - 1)));
const seconds = (span: readonly number[]): string => `${span.map((ms) => ms / 1000).join(' to ')} s`;

console.log(`The queue on a small site: ${EVENINGS} evenings a line, with people who arrive at random.`);
for (const count of [3, 6, 10]) {
  const evenings = seeds(EVENINGS).map((seed) => simulateEvening(seed, count));
  const waits = evenings.flatMap(({ waitsMs }) => waitsMs);
  const givenUp = sum(evenings.map((evening) => evening.givenUp));
  const unmatched = sum(evenings.map((evening) => evening.unmatched));
  console.log(
    `  ${count} people: median wait ${(quantile(waits, 0.5) / 1000).toFixed(0)} s, ` +
      `${((100 * unmatched) / (count * EVENINGS)).toFixed(0)}% never get a match, ` +
      `${((100 * givenUp) / (givenUp + waits.length)).toFixed(0)}% of waits given up, ` +
      `${(waits.length / (count * EVENINGS)).toFixed(1)} matches each`,
  );
}

console.log(
  `\nRank correlation (Spearman) of rating with true strength: median of ${SEASONS} seasons of ${PLAYERS} players.`,
);
console.log('Strengths are normal with deviation 1. The real queue forms tables of four, and a table is placed by');
console.log('strength plus normal luck, with the deviation shown. Either every place counts, or only the winner.');
for (const places of ['full', 'winner'] as const) {
  for (const luck of [1, 3]) {
    const figures = ROUNDS.map((rounds) => {
      const seasons = seeds(SEASONS).map((seed) => seasonCorrelation({ seed, players: PLAYERS, rounds, luck, places }));
      return `${quantile(seasons, 0.5).toFixed(2)} after ${rounds}`;
    });
    console.log(`  places: ${places}, luck ${luck}: ${figures.join(', ')} matches each`);
  }
}

console.log(
  `\nFour-seat ranked matches, ${MATCHES} a line: real rules and clock, normal bots, assumed thinking times.`,
);
console.log('With overlap, a player thinks during the windows of the turn before their own.');
for (const game of games) {
  for (const [name, thinking] of Object.entries(THINKING)) {
    console.log(`  ${game.id}, ${name} (move ${seconds(thinking.move)}, reaction ${seconds(thinking.window)}):`);
    for (const overlaps of game.hasLowStakes ? [false, true] : [false]) {
      const paces = seeds(MATCHES).map((seed) => timeMatch(game, seed, thinking, overlaps));
      const lengths = paces.map(({ lengthMs }) => lengthMs);
      const minutes = (share: number): string => (quantile(lengths, share) / 60_000).toFixed(1);
      const total = (field: keyof Pace): number => sum(paces.map((pace) => pace[field]));
      const percent = (part: keyof Pace, whole: keyof Pace): string =>
        `${((100 * total(part)) / (total(whole) || 1)).toFixed(0)}%`;
      console.log(
        `    ${overlaps ? 'with' : 'no'} overlap: median ${minutes(0.5)} min, middle 80% ${minutes(0.1)} to ${minutes(0.9)}, ` +
          `${percent('emptyWindowsMs', 'lengthMs')} in empty windows, ${percent('quickWindows', 'windows')} of windows quick`,
      );
    }
  }
}
