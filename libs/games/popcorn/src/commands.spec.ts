import { fuse, play } from '../test/commands';
import { given } from '../test/given';
import { parseCommand } from './commands';

describe('the shape of a command', () => {
  it.each([
    null,
    'draw',
    [[]],
    {},
    { type: 'shout' },
    { type: 'draw', card: 'salted' },
    { type: 'veto' },
    { type: 'keep', card: 'salted', slot: 0 },
    { type: 'play' },
    play(7),
    play('x'.repeat(65)),
    play('salted', { note: 'hello' }),
    play('salted', { target: null }),
    play('drizzle', { slot: '0' }),
    play('drizzle', { slot: 0.5 }),
    play('drizzle', { slot: 0, target: 1 }),
    fuse('nacho', [0], 1),
    fuse('nacho', [0, 1, 2], 1),
    fuse('aztec-fire', [0, 1], null),
  ])('%j is malformed', (input) => {
    expect(parseCommand(input)).toBeNull();
  });

  it.each([
    play('salted', { slot: 0 }),
    play('dig-the-popper', { target: 1 }),
    play('drizzle'),
    play('drizzle', { target: 1 }),
    play('burnt-popcorn'),
    play('backstage-pass'),
  ])('%j lacks a field that its card needs, or has a needless one', (command) => {
    const match = given({ hands: [[command.card], []], buckets: [['cheese']], trash: ['cheese'] });
    expect(match.refusal(0, command)).toBe('P5 wrong-fields');
  });
});
