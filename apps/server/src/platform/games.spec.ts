import { games } from '@crumbtrail/catalog';
import { houseSetsOf } from '@crumbtrail/engine';
import { cardSetHash } from '@crumbtrail/record';
import { houseCardsAt } from './games';

describe.each(games)('the next match at a table of $id', (game) => {
  const [first] = houseSetsOf(game);
  const table = { game: game.id, cardSet: cardSetHash(first), rated: false };

  it('keeps the house set that its players agreed to', () => {
    expect(houseCardsAt(table)).toBe(first);
  });

  it('has the newest house set if it is rated', () => {
    expect(houseCardsAt({ ...table, rated: true })).toBe(game.houseCards);
  });

  it('has no house set if its cards were uploaded', () => {
    expect(houseCardsAt({ ...table, cardSet: cardSetHash(first.slice(1)) })).toBeNull();
  });
});
