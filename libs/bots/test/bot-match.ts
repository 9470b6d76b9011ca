import { fold, isRefusal, rulesIdOf, seededChance } from '@crumbtrail/engine';
import { chooseCommand } from '../src';
import { solve } from '../src/hard';

const MAX_COMMANDS = 5000;

/** Jest runs a search many times slower than Node does, so this one stops after a few worlds. */
export function solveBriefly(input, seed) {
  let looks = 0;
  return solve(input, seed, () => ++looks > 10);
}

/** Bots play a whole match, each from its own redacted events. Gives the winners and every turn. */
export function botMatch(game, levels, seed, cards = game.houseCards) {
  const setup = { seats: levels.length, cards };
  const [luck, chance] = [seededChance(seed), seededChance(-1 - seed)];
  const turns = [];
  let state = game.initial(setup, 'referee');
  let seats = levels.map((_, seat) => ({ view: game.initial(setup, seat), seen: [] }));
  let events = game.start(state, luck);

  while (turns.length < MAX_COMMANDS) {
    state = fold(game, state, events);
    seats = seats.map(({ view, seen }, seat) => {
      const added = events.map((event) => game.redact(event, seat));
      return { view: fold(game, view, added), seen: seen.concat(added) };
    });
    const status = game.status(state);
    if (status.kind === 'result') return { winners: status.winners, turns };

    const seat = chance.pick(status.waiting);
    const { view, seen } = seats[seat];
    const input = { ...rulesIdOf(game), setup, seat, seen };
    const command =
      levels[seat] === 'hard'
        ? solveBriefly(input, turns.length)
        : chooseCommand(levels[seat], { game, view, seat, chance });
    turns.push({ seat, command, state, view, input });
    events = game.decide(state, seat, command, luck);
    if (isRefusal(events)) throw new Error(`Seed ${seed}: ${events.rule} refuses ${JSON.stringify(command)}`);
  }
  throw new Error(`Seed ${seed}: the match does not end`);
}
