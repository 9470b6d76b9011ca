import { games } from '@crumbtrail/catalog';
import { fold, isRefusal, range, seededChance } from '@crumbtrail/engine';
import { chooseCommand } from './index';

const MAX_COMMANDS = 5000;

/** Bots play a whole match, each from a view folded from its own redacted events. Gives the winners and every turn. */
function botMatch(game, levels, seed) {
  const setup = { seats: levels.length, cards: game.houseCards };
  const [luck, chance] = [seededChance(seed), seededChance(-1 - seed)];
  const turns = [];
  let state = game.initial(setup, 'referee');
  let views = levels.map((_, seat) => game.initial(setup, seat));
  let events = game.start(state, luck);

  while (turns.length < MAX_COMMANDS) {
    state = fold(game, state, events);
    views = views.map((view, seat) =>
      events.reduce((seen, event) => game.evolve(seen, game.redact(event, seat)), view),
    );
    const status = game.status(state);
    if (status.kind === 'result') return { winners: status.winners, turns };

    const seat = chance.pick(status.waiting);
    const command = chooseCommand(levels[seat], { game, view: views[seat], seat, chance });
    turns.push({ seat, command, state, view: views[seat] });
    events = game.decide(state, seat, command, luck);
    if (isRefusal(events)) throw new Error(`Seed ${seed}: ${events.rule} refuses ${JSON.stringify(command)}`);
  }
  throw new Error(`Seed ${seed}: the match does not end`);
}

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

  it('hard plays as normal does', () => {
    const commandsOf = (level) => botMatch(game, Array(min).fill(level), 0).turns.map((turn) => turn.command);
    expect(commandsOf('hard')).toEqual(commandsOf('normal'));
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
