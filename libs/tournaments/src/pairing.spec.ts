import { range, seededChance, sum } from '@crumbtrail/engine';
import { pairRound } from './pairing';

const FROM_TWO = { min: 2, max: 6 };
const FROM_THREE = { min: 3, max: 6 };

const playersOf = (count) => range(count).map((rank) => `p${String(rank).padStart(3, '0')}`);
const rankOf = (player) => Number(player.slice(1));
const pairsAt = (tables) =>
  tables.flatMap((table) => table.flatMap((one) => table.filter((other) => one < other).map((other) => [one, other])));
const countAmong = (pairs, tables) => {
  const seated = new Set(pairsAt(tables).map(String));
  return pairs.filter((pair) => seated.has(String(pair.toSorted()))).length;
};
const pair = (input, seed = 1) => pairRound({ seats: FROM_TWO, earlier: [], apart: [], ...input }, seededChance(seed));

/** Every way to seat these players at tables of these sizes. */
function* seatings(players, [size, ...sizes], table = [], from = 0) {
  if (size === undefined) yield [];
  else if (table.length === size)
    for (const rest of seatings(
      players.filter((one) => !table.includes(one)),
      sizes,
    ))
      yield [table, ...rest];
  else
    for (let index = from; index < players.length; index++)
      yield* seatings(players, [size, ...sizes], [...table, players[index]], index + 1);
}

/** Plays rounds with random results, and gives each one's input and tables. */
function playNight(count, rounds, seats = FROM_TWO) {
  const chance = seededChance(count);
  const points = new Map(playersOf(count).map((player) => [player, 0]));
  const earlier = [];
  return range(rounds).map((round) => {
    const input = {
      players: [...points.keys()].sort((a, b) => points.get(b) - points.get(a)),
      seats,
      earlier: [...earlier],
    };
    const tables = pair(input, round);
    for (const table of tables)
      chance
        .shuffle('places', table)
        .forEach((player, below) => points.set(player, points.get(player) + below / (table.length - 1)));
    earlier.push(...tables);
    return { ...input, tables };
  });
}

describe('for every number from 2 to 200', () => {
  const counts = range(201).slice(2);
  const nights = new Map();
  beforeAll(() => counts.forEach((count) => nights.set(count, playNight(count, 3))));

  it('seats everybody once, in every round', () => {
    for (const [count, night] of nights)
      for (const { tables } of night) expect(tables.flat().sort()).toEqual(playersOf(count));
  });

  it.each([FROM_TWO, FROM_THREE])('makes tables as near four as %o allows', (seats) => {
    // The least total distance from four, over all ways to split each number.
    const least = [0];
    for (const count of range(201).slice(1))
      least[count] = Math.min(
        ...range(seats.max + 1)
          .slice(seats.min)
          .map((size) => (least[count - size] ?? Infinity) + (size - 4) ** 2),
      );
    for (const count of counts.filter((each) => each >= seats.min)) {
      const sizes = pair({ players: playersOf(count), seats }).map(({ length }) => length);
      expect([count, sum(sizes.map((size) => (size - 4) ** 2))]).toEqual([count, least[count]]);
      expect(Math.min(...sizes)).toBeGreaterThanOrEqual(seats.min);
    }
  });

  it('follows the standings exactly when nothing is in the way', () => {
    for (const count of counts) expect(pair({ players: playersOf(count) }).flat()).toEqual(playersOf(count));
  });

  it('repeats nobody in three rounds, from 25 players up', () => {
    for (const [count, night] of nights)
      for (const { earlier, tables } of count >= 25 ? night : [])
        expect([count, countAmong(pairsAt(earlier), tables)]).toEqual([count, 0]);
  });

  it('moves players few places to do so, and puts the strongest table first', () => {
    for (const [count, night] of nights)
      for (const { players, tables } of night) {
        const ranks = tables.map((table) => table.map((player) => players.indexOf(player)));
        const means = ranks.map((table) => sum(table) / table.length);
        const distances = ranks.flatMap((table, index) => table.map((rank) => Math.abs(rank - means[index])));
        expect(sum(distances) / count).toBeLessThan(5);
        expect(means).toEqual(means.toSorted((a, b) => a - b));
      }
  });

  it('keeps every blocked pair apart where some seating does, even at the cost of a repeat', () => {
    for (const count of counts) {
      const [chance, players] = [seededChance(count), playersOf(count)];
      // The blocks are drawn so that this seating, the last round's, respects them all.
      const earlier = pair({ players: chance.shuffle('planted', players) });
      const tableOf = (player) => earlier.find((table) => table.includes(player));
      const apart = players.flatMap((one) =>
        range(3)
          .map(() => [one, chance.pick(players)])
          .filter(([, other]) => !tableOf(one).includes(other)),
      );
      expect([count, countAmong(apart, pair({ players, earlier, apart }))]).toEqual([count, 0]);
    }
  });
});

it.each([6, 7, 8, 9, 10])('has as few repeats among %i players as any seating', (count) => {
  const [, { players, earlier, tables }] = playNight(count, 2);
  const met = pairsAt(earlier);
  const all = [
    ...seatings(
      players,
      tables.map(({ length }) => length),
    ),
  ];
  expect(countAmong(met, tables)).toBe(Math.min(...all.map((seating) => countAmong(met, seating))));
});

it('still seats everybody when all have blocked one player, who then meets the fewest', () => {
  const [outcast, ...others] = playersOf(11);
  const tables = pair({ players: [outcast, ...others], apart: others.map((other) => [other, outcast]) });
  expect(tables.flat()).toHaveLength(11);
  expect(tables.find((table) => table.includes(outcast))).toHaveLength(3);
});

it('ignores those who have gone, and gives the same tables for the same seed', () => {
  const input = { players: playersOf(9), earlier: [['p000', 'gone', 'p001']], apart: [['gone', 'p002']] };
  expect(pair(input)).toEqual(pair(input));
  expect(pair(input).map((table) => table.map(rankOf))).toEqual([
    [0, 2, 3, 4, 5],
    [1, 6, 7, 8],
  ]);
});

it('refuses a number that cannot sit', () => {
  expect(() => pair({ players: playersOf(2), seats: FROM_THREE })).toThrow(RangeError);
});
