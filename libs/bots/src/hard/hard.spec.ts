import { games } from '@crumbtrail/catalog';
import { oracleOf } from '@crumbtrail/catalog/oracles';
import { tacticsFor } from '@crumbtrail/catalog/tactics';
import { fold, range, rulesIdOf, sum } from '@crumbtrail/engine';
import { botMatch, solveBriefly } from '../../test/bot-match';
import { oddCards } from '../../test/odd-cards';
import { Network, Observer, SeededRng, solve } from './index';

describe.each(games)('the hard bot at $id', (game) => {
  const { min, max } = game.seats;
  const tactics = tacticsFor(rulesIdOf(game));

  describe.each([
    ['the house set', game.houseCards],
    ['a custom set', oddCards(game)],
  ])('with %s', (_, cards) => {
    // Easy bots reach the positions that better ones avoid.
    const turns = [min, max].flatMap((seats) => botMatch(game, Array(seats).fill('easy'), seats, cards).turns);

    it('imagines only worlds that agree with its view, and have every card', () => {
      const rng = new SeededRng(1);
      for (const { seat, state, input } of turns.filter((_, index) => index % 11 === 0)) {
        const world = new Observer(tactics, input.setup, seat).see(input.seen).worlds()(rng);
        expect(oracleOf(game).viewOf(world, seat)).toEqual(oracleOf(game).viewOf(state, seat));
        expect(oracleOf(game).census(world).sort()).toEqual(oracleOf(game).census(state).sort());
      }
    });

    it('plays out by legal commands, to the states that the rules give', () => {
      const rng = new SeededRng(1);
      for (const { seat, state } of turns) {
        const command = tactics.rolloutMove(state, seat, rng);
        const events = game.decide(state, seat, command, new SeededRng(2));
        expect(events).toBeInstanceOf(Array);
        expect(game.summary(tactics.stateAfter(state, seat, command, new SeededRng(2)))).toEqual(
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

  it('has a weight for every feature, and sees the winner coming', () => {
    const [own] = tactics.features(turns[0].state);
    expect(own).toHaveLength(tactics.weights.hidden.length);

    const network = new Network(tactics.weights);
    const foreseen = range(32).flatMap((seed) => {
      const { turns, winners } = botMatch(game, Array(4).fill('easy'), seed);
      const shares = network.shares(tactics.features(turns.findLast(({ state }) => tactics.isQuiescent(state)).state));
      return winners.length > 0 ? sum(winners.map((seat) => shares[seat])) : [];
    });
    expect(sum(foreseen) / foreseen.length).toBeGreaterThan(0.4);
  });

  it('repeats itself from a seed, whatever it solved in between, and has a mind of its own', () => {
    const commands = choices.map(({ input }) => solveBriefly(input, 1));
    expect(choices.toReversed().map(({ input }) => solveBriefly(input, 1))).toEqual(commands.toReversed());
    expect(commands).not.toEqual(choices.map(({ command }) => command));
  });

  it('gives up if time is up at once, and gives its best so far if it is up later', () => {
    const [{ input, view, seat }] = choices;
    expect(solve(input, 1, () => true)).toBeNull();
    expect(game.legal(view, seat)).toContainEqual(solveBriefly(input, 1));
  });
});
