import { range, seededChance } from '@crumbtrail/engine';
import { laws, sampleMatches } from '@crumbtrail/testkit';
import { games } from './index';

const MATCHES = 24;

const tables = games.flatMap((game) =>
  range(game.seats.max - game.seats.min + 1).map((extra) => ({ game, id: game.id, seats: game.seats.min + extra })),
);

describe.each(tables)('$id at $seats seats', ({ game, seats }) => {
  let sample;
  beforeAll(() => {
    sample = sampleMatches(game, seats, MATCHES);
  });

  it.each(laws)('keeps law $number: $title', (law) => {
    expect(() => law.check(sample)).not.toThrow();
  });

  it('reshuffles what lies face down, and nothing that anybody can see', () => {
    const { picture, census } = game.audit;
    for (const [index, { after }] of sample.moments.entries()) {
      const shuffled = game.reshuffle(after, seededChance(index));
      for (const viewer of [...range(seats), 'spectator'])
        expect(picture(shuffled, viewer)).toEqual(picture(after, viewer));
      expect(census(shuffled).sort()).toEqual(census(after).sort());
    }
    const [[{ after: dealt }]] = sample.matches;
    expect(game.reshuffle(dealt, seededChance(1))).not.toEqual(game.reshuffle(dealt, seededChance(2)));
  });
});
