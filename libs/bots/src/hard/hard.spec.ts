import { games } from '@crumbtrail/catalog';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { fold, range, sum } from '@crumbtrail/engine';
import { botMatch, solveBriefly } from '../../test/bot-match';
import { oddCards } from '../../test/odd-cards';
import { Network, SeededDice, solve } from './index';
import { worldsOf } from './worlds';

describe.each(games)('the hard bot at $id', (game) => {
  const { min, max } = game.seats;
  const tactics = tacticsFor(game.id);

  describe.each([
    ['the house set', game.houseCards],
    ['a custom set', oddCards(game)],
  ])('with %s', (_, cards) => {
    // Easy bots reach the positions that better ones avoid.
    const turns = [min, max].flatMap((seats) => botMatch(game, Array(seats).fill('easy'), seats, cards).turns);

    it('imagines only worlds that agree with its view, and have every card', () => {
      const dice = new SeededDice(1);
      for (const { seat, state, puzzle } of turns.filter((_, index) => index % 11 === 0)) {
        const world = worldsOf(tactics, puzzle)(dice);
        expect(game.audit.picture(world, seat)).toEqual(game.audit.picture(state, seat));
        expect(game.audit.census(world).sort()).toEqual(game.audit.census(state).sort());
      }
    });

    it('plays out by legal commands, to the states that the rules give', () => {
      const dice = new SeededDice(1);
      for (const { seat, state } of turns) {
        const command = tactics.hunch(state, seat, dice);
        const events = game.decide(state, seat, command, new SeededDice(2));
        expect(events).toBeInstanceOf(Array);
        expect(game.summary(tactics.after(state, seat, command, new SeededDice(2)))).toEqual(
          game.summary(fold(game, state, events)),
        );
      }
    });

    it('plays a whole match legally', () => {
      const levels = ['hard', ...Array(min - 1).fill('easy')];
      const own = botMatch(game, levels, 0, cards).turns.filter(({ seat }) => seat === 0);
      expect(own.length).toBeGreaterThan(2);
      for (const { command, state } of own) expect(game.legal(state, 0)).toContainEqual(command);
    });
  });

  const { turns } = botMatch(game, Array(4).fill('normal'), 0);
  const choices = turns.filter(({ view, seat }) => game.legal(view, seat).length > 2).slice(0, 6);

  it('has a weight for every trait, and sees the winner coming', () => {
    const [own] = tactics.traits(turns[0].state);
    expect(own).toHaveLength(tactics.weights.hidden.length);

    const network = new Network(tactics.weights);
    const foreseen = range(8).map((seed) => {
      const { turns, winners } = botMatch(game, Array(4).fill('easy'), seed);
      const shares = network.shares(tactics.traits(turns.findLast(({ state }) => tactics.isAtRest(state)).state));
      return sum(winners.map((seat) => shares[seat]));
    });
    expect(sum(foreseen) / foreseen.length).toBeGreaterThan(0.4);
  });

  it('repeats itself from a seed, whatever it solved in between, and has a mind of its own', () => {
    const commands = choices.map(({ puzzle }) => solveBriefly(puzzle, 1));
    expect(choices.toReversed().map(({ puzzle }) => solveBriefly(puzzle, 1))).toEqual(commands.toReversed());
    expect(commands).not.toEqual(choices.map(({ command }) => command));
  });

  it('gives up if time is up at once, and gives its best so far if it is up later', () => {
    const [{ puzzle, view, seat }] = choices;
    expect(solve(puzzle, 1, () => true)).toBeNull();
    expect(game.legal(view, seat)).toContainEqual(solveBriefly(puzzle, 1));
  });
});
