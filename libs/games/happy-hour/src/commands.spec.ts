import { add, bora, bring, discard, redraw, serve, take } from '../test/commands';
import { parseCommand } from './commands';

const commands = [serve('pizza'), discard('water'), add('bacon'), take('vomitol'), redraw('salad')];

describe('parsing a command', () => {
  it.each(commands)('$type needs each of its fields, and takes no other', (command) => {
    expect(parseCommand(command)).toEqual(command);
    expect(parseCommand({ ...command, seat: 0 })).toBeNull();
    for (const field of Object.keys(command)) {
      expect(parseCommand(Object.fromEntries(Object.entries(command).filter(([key]) => key !== field)))).toBeNull();
      for (const wrong of [null, 1, [1]]) expect(parseCommand({ ...command, [field]: wrong })).toBeNull();
    }
  });

  it('H8: a friend is a whole number, and is left out when there is none', () => {
    expect(parseCommand(bring(0))).toEqual(bring(0));
    expect(parseCommand(bora)).not.toHaveProperty('friend');
    for (const friend of [null, false, '1', 1.5]) expect(parseCommand(bring(friend))).toBeNull();
  });

  it.each([serve, add, take, redraw])('the order of a list does not matter (%p)', (command) => {
    expect(parseCommand(command('b', 'c', 'a', 'b'))).toEqual(command('a', 'b', 'b', 'c'));
  });

  it.each([[null], ['serve'], [[]], [{ type: 'pass' }]])('%j is no command', (input) => {
    expect(parseCommand(input)).toBeNull();
  });
});
