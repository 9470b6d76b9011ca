import { findGame, games } from './index';

describe('the catalog', () => {
  it.each(games)('finds $id by its id', (game) => {
    expect(findGame(game.id)).toBe(game);
  });

  it.each(['chess', '', 'constructor'])('has no game called "%s"', (id) => {
    expect(findGame(id)).toBeUndefined();
  });
});
