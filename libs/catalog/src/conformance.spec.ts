import { houseSetsOf, range, seededChance } from '@crumbtrail/engine';
import { laws, sampleMatches } from '@crumbtrail/testkit';
import { allRules } from './index';
import { oracleOf } from './oracles';

const MATCHES = 24;

const setups = allRules.flatMap((game) => {
  const { min, max } = game.seats;
  return houseSetsOf(game).flatMap((houseCards, index) => {
    // To save time, an earlier set is played at one size.
    const sizes = houseCards === game.houseCards ? range(max + 1).slice(min) : [Math.floor((min + max) / 2)];
    return sizes.map((seats) => ({ game: { ...game, houseCards }, set: index + 1, seats }));
  });
});

describe.each(setups)('$game.id, version $game.rulesVersion, set $set, at $seats seats', ({ game, seats }) => {
  let sample;
  beforeAll(() => {
    sample = sampleMatches(game, seats, MATCHES);
  });

  it.each(laws)('keeps law $number: $title', (law) => {
    expect(() => law.check(sample, oracleOf(game))).not.toThrow();
  });

  it('reshuffles what lies face down, and nothing that anybody can see', () => {
    const { viewOf, census } = oracleOf(game);
    for (const [index, { after }] of sample.moments.entries()) {
      const shuffled = game.reshuffle(after, seededChance(index));
      for (const viewer of [...range(seats), 'spectator'])
        expect(viewOf(shuffled, viewer)).toEqual(viewOf(after, viewer));
      expect(census(shuffled).sort()).toEqual(census(after).sort());
    }
    const [[{ after: dealt }]] = sample.matches;
    expect(game.reshuffle(dealt, seededChance(1))).not.toEqual(game.reshuffle(dealt, seededChance(2)));
  });
});
