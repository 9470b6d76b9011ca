import { chooseCommand } from '@crumbtrail/bots';
import { games } from '@crumbtrail/catalog';
import { oracleOf } from '@crumbtrail/catalog/oracles';
import { copiesOf, range, seededChance } from '@crumbtrail/engine';
import { laws, sampleMatches } from '@crumbtrail/testkit';
import { MAX_CARDS } from '../src/limits';
import { changed, faultsOf, happyHour, popcorn, read } from './files';
import { randomSet } from './random-sets';

const SETS = Number(process.env.RANDOM_SETS ?? 10);
const MATCHES = 3;
const LONGEST_LEGAL = { popcorn: 500, 'happy-hour': 200 };

describe.each(games)('$id', (house) => {
  it.each(range(SETS))('keeps every law with random set %i, which bots can play', (seed) => {
    const game = { ...house, houseCards: randomSet(house, seed) };
    const seats = house.seats.max - (seed % (house.seats.max - house.seats.min + 1));
    const sample = sampleMatches(game, seats, MATCHES);
    for (const law of laws) law.check(sample, oracleOf(game));

    for (const { after } of sample.moments) {
      for (const seat of game.status(after).waiting ?? []) {
        const [view, legal] = [oracleOf(game).viewOf(after, seat), game.legal(after, seat)];
        expect(legal.length).toBeLessThan(LONGEST_LEGAL[game.id]);
        expect(legal).toContainEqual(chooseCommand('normal', { game, view, seat, chance: seededChance(seed) }));
      }
    }
  });
});

describe('a set made for the longest list of legal commands', () => {
  const many = (count, stem, card) => Object.fromEntries(range(count).map((index) => [`${stem}${index}`, card]));

  it('has 410 in Popcorn with a full hand, and can have no more fusions, salvages or cards', () => {
    const [fusion, salvage, attack] = [
      { kind: 'fusion', count: 1, effect: 'steal', recipe: 'salted salted' },
      { kind: 'vip', count: 1, effect: 'salvage' },
      { kind: 'attack', count: 2, effect: 'burn' },
    ];
    const noFusions = popcorn.houseCards.filter(({ kind }) => kind === 'fusion').map(({ id }) => [id, null]);
    const changes = {
      ...Object.fromEntries(noFusions),
      ...many(3, 'fusion', fusion),
      salvage,
      ...many(93, 'attack', attack),
    };
    const { cards } = read(popcorn, changed(popcorn, changes));
    expect(cards).toHaveLength(MAX_CARDS);

    const blank = popcorn.initial({ seats: 6, cards }, 'referee');
    const crowded = {
      ...blank,
      hands: blank.hands.with(0, [...range(5).map((index) => `attack${index}`), 'backstage-pass', 'salvage']),
      buckets: blank.buckets.with(0, Array(5).fill({ card: 'salted', toppings: [] })),
      trash: copiesOf(cards.filter(({ kind }) => kind !== 'fusion')),
    };
    expect(popcorn.legal(popcorn.evolve(crowded, { type: 'TurnStarted', seat: 0 }), 0)).toHaveLength(410);

    const faultWith = (more) =>
      faultsOf(read(popcorn, changed(popcorn, { ...changes, ...more }))).map(([code]) => code);
    expect(faultWith({ attack0: null, extra: fusion })).toEqual(['overused-link']);
    expect(faultWith({ attack0: null, extra: salvage })).toEqual(['too-many-alike']);
    expect(faultWith({ extra: attack })).toEqual(['too-many-rows']);
  });

  it('has 186 in Happy Hour, and can have no more remedies', () => {
    const remedies = (count) => changed(happyHour, many(count, 'cure', { kind: 'remedy', count: 1, effect: 'purge' }));
    const blank = happyHour.initial({ seats: 6, cards: read(happyHour, remedies(4)).cards }, 'referee');
    const bill = {
      ...blank,
      question: 'settle',
      waiting: [0],
      hands: blank.hands.with(0, ['water']),
      table: ['cerveja'],
    };
    expect(happyHour.legal(bill, 0)).toHaveLength(186);
    expect(faultsOf(read(happyHour, remedies(5))).map(([code]) => code)).toEqual(['too-many-alike']);
  });
});
