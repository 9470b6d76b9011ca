import { range, seededChance } from '@crumbtrail/engine';
import { formGroups } from './index';

const NOW = 1_000_000;
const GAMES = [
  { id: 'duel', seats: { min: 2, max: 6 } },
  { id: 'trio', seats: { min: 3, max: 6 } },
];
const QUIET = { games: GAMES, now: NOW, playing: 0 };
const BUSY = { ...QUIET, playing: 100 };

/** By default they have waited just long enough for a group of four not to be held. */
const waiter = (rating, seconds = 2, games = ['duel']) => ({
  rating,
  ratings: Object.fromEntries(games.map((game) => [game, rating])),
  joinedAt: NOW - seconds * 1000,
});
const waiters = (ratings, ...rest) => ratings.map((rating) => waiter(rating, ...rest));
const equals = (count, ...rest) => waiters(Array(count).fill(1500), ...rest);
const tables = (queue, site = QUIET) =>
  formGroups(queue, site).map(({ players }) => players.map(({ rating }) => rating).sort((a, b) => a - b));
const sizes = (queue, site) => tables(queue, site).map(({ length }) => length);

describe.each([
  ['quiet', QUIET],
  ['busy', BUSY],
])('on a %s site', (_, site) => {
  it.each([
    [4, [4]],
    [5, [5]],
    [6, [6]],
    [7, [4, 3]],
    [8, [4, 4]],
    [9, [5, 4]],
    [11, [6, 5]],
    [12, [4, 4, 4]],
    [14, [4, 5, 5]],
  ])('seats all of %i, as %j', (count, expected) => {
    expect(sizes(equals(count, 20), site)).toEqual(expected);
  });

  it('keeps strong and weak apart where there are enough of each', () => {
    expect(tables(waiters([1000, 2000, 1010, 2010, 1020, 2020, 1030, 2030]), site)).toEqual([
      [1000, 1010, 1020, 1030],
      [2000, 2010, 2020, 2030],
    ]);
  });

  it('settles for two after 20 s, if the game allows it', () => {
    expect([19.9, 20].map((seconds) => sizes(equals(2, seconds), site))).toEqual([[], [2]]);
    expect(sizes(equals(2, 3600, ['trio']), site)).toEqual([]);
    expect(sizes(equals(1, 3600), site)).toEqual([]);
  });
});

it('settles for three after 10 s on a quiet site, and 20 s on a busy one', () => {
  expect([9.9, 10].map((seconds) => sizes(equals(3, seconds)))).toEqual([[], [3]]);
  expect([19.9, 20].map((seconds) => sizes(equals(3, seconds), BUSY))).toEqual([[], [3]]);
});

it('waits for close ratings only on a busy site, and there less as time passes', () => {
  const queue = (seconds) => [waiter(1150, seconds), ...equals(3)];
  expect([2, 9.9, 10].map((seconds) => sizes(queue(seconds), BUSY))).toEqual([[], [], [4]]);
  expect(sizes(waiters([500, 1500, 1500, 2500]))).toEqual([4]);
});

it('holds a group while people are still arriving', () => {
  expect([1.9, 2].map((seconds) => sizes([...equals(4, 3), waiter(1500, seconds)]))).toEqual([[], [5]]);
  expect([3.9, 4].map((seconds) => sizes([waiter(1500, 60), waiter(1510, seconds)]))).toEqual([[], [2]]);
});

it('is not held for long by someone who keeps joining', () => {
  expect([7.9, 8].map((seconds) => sizes([...equals(4, seconds), waiter(1500, 0)]))).toEqual([[], [5]]);
});

it('holds nobody in a crowd', () => {
  expect(sizes(equals(15, 0))).toEqual([4]);
});

it('does not let someone who fits nowhere hold up the rest', () => {
  expect(tables([waiter(3000, 30), ...equals(4)], BUSY)).toEqual([[1500, 1500, 1500, 1500]]);
});

describe('someone who will play either game', () => {
  const gamesOf = (queue) => formGroups(queue, QUIET).map(({ game, players }) => [game, players.length]);

  it('gets the game that seats more', () => {
    const queue = [waiter(1500, 60, ['duel', 'trio']), waiter(1500, 30), ...equals(2, 30, ['trio'])];
    expect(gamesOf(queue)).toEqual([['trio', 3]]);
  });

  it('gets their favourite if it makes no difference and they have waited longest', () => {
    const queue = [...equals(3, 5, ['duel', 'trio']), waiter(1500, 6, ['trio', 'duel'])];
    expect(gamesOf(queue)).toEqual([['trio', 4]]);
  });
});

describe('a pair that is kept apart', () => {
  it('is never matched, however long they wait', () => {
    const queue = equals(2, 3600).map((entry) => ({ ...entry, setbacks: 2 }));
    expect(formGroups(queue, { ...QUIET, apart: [queue] })).toEqual([]);
  });

  it('leaves out the one who avoids several others, and not them', () => {
    const [first, avoider, ...others] = [waiter(1500, 60), waiter(1500, 50), ...waiters([1600, 1700], 30)];
    const apart = others.map((other) => [avoider, other]);
    expect(tables([first, avoider, ...others], { ...QUIET, apart })).toEqual([[1500, 1600, 1700]]);
  });
});

it('seats nobody twice, with someone they avoid, in a game that they did not ask for, or at a size that it lacks', () => {
  for (const seed of range(200)) {
    const chance = seededChance(seed);
    const queue = range(10 + chance.pick(range(25))).map(() =>
      waiter(
        1000 + 50 * chance.pick(range(20)),
        chance.pick(range(60)),
        chance.pick([['duel'], ['trio'], ['duel', 'trio'], ['trio', 'duel']]),
      ),
    );
    const apart = range(8).map(() => chance.shuffle('pair', queue).slice(0, 2));
    const groups = formGroups(queue, { ...QUIET, apart });
    const seated = groups.flatMap(({ players }) => players);
    expect(groups.length).toBeGreaterThan(0);
    expect(new Set(seated).size).toBe(seated.length);
    for (const { game, players } of groups) {
      expect(players.length).toBeGreaterThanOrEqual(game === 'duel' ? 2 : 3);
      expect(players.length).toBeLessThanOrEqual(6);
      expect(players.filter(({ ratings }) => !(game in ratings))).toEqual([]);
      expect(apart.filter((pair) => pair.every((entry) => players.includes(entry)))).toEqual([]);
    }
  }
});
