import { range } from '@crumbtrail/engine';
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
});
