import { games } from '@crumbtrail/catalog';
import { range, seededChance } from '@crumbtrail/engine';
import { botMatch } from '../test/bot-match';
import { chooseCommand } from './index';

describe.each(games)('bots at $id', (game) => {
  const { min, max } = game.seats;

  describe.each(['easy', 'normal'])('%s', (level) => {
    it.each(range(max - min + 1).map((extra) => min + extra))('chooses legally from a view, at %d seats', (seats) => {
      const turns = range(2).flatMap((seed) => botMatch(game, Array(seats).fill(level), seed).turns);
      expect(turns.length).toBeGreaterThan(seats);
      for (const { seat, command, state } of turns) expect(game.legal(state, seat)).toContainEqual(command);
    });
  });

  it('easy can choose any legal command', () => {
    const { turns } = botMatch(game, Array(min).fill('easy'), 0);
    const { seat, view } = turns.find((turn) => game.legal(turn.view, turn.seat).length > 2);
    const legal = game.legal(view, seat);
    const chance = seededChance(0);
    const chosen = range(30 * legal.length).map(() => chooseCommand('easy', { game, view, seat, chance }));
    expect(chosen).toEqual(expect.arrayContaining(legal));
  });

  it.each([min, min + 2])('one normal bot among easy ones wins far more than its share, at %d seats', (seats) => {
    const matches = 60;
    const wins = range(matches).filter((seed) => {
      const normalSeat = seed % seats;
      const levels = range(seats).map((seat) => (seat === normalSeat ? 'normal' : 'easy'));
      return botMatch(game, levels, seed).winners.includes(normalSeat);
    });
    expect(wins.length / matches).toBeGreaterThan(1 / seats + 0.25);
  });
});
