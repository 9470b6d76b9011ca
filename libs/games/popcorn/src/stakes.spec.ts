import { counter, defend, fuse, play, veto } from '../test/commands';
import { given } from '../test/given';
import { popcorn } from './index';

const THREE_FLAVOURS = ['butter', 'cheese', 'chilli'];
const FIVE_POINTS = ['truffle', 'truffle+drizzle'];
const BURN = play('burnt-popcorn', { target: 1 });

// prettier-ignore
it.each([
  ['a first flavour', true, [[0, play('salted')]], {}],
  ['a dig', true, [[0, play('dig-the-popper')]], {}],
  ['a flavour that the bucket has already', true, [[0, play('butter')]], { buckets: [THREE_FLAVOURS] }],
  ['a flavour, while a rival is near a win', true, [[0, play('salted')]], { buckets: [[], [...THREE_FLAVOURS, 'caramel']] }],
  ['a fourth different flavour', false, [[0, play('salted')]], { buckets: [THREE_FLAVOURS] }],
  ['a sixth point', false, [[0, play('salted')]], { buckets: [FIVE_POINTS] }],
  ['a sixth point from a topping', false, [[0, play('sprinkles', { slot: 0 })]], { buckets: [FIVE_POINTS] }],
  ['a dig by a seat that is near a win', false, [[0, play('dig-the-popper')]], { buckets: [[...FIVE_POINTS, 'salted']] }],
  ['a flavour in the last round', false, [[0, play('salted')]], { turnsDone: 87 }],
  ['a flavour in the round before', true, [[0, play('salted')]], { turnsDone: 86 }],
  ['an attack', false, [[0, BURN]], {}],
  ['a fusion', false, [[0, fuse('nacho', [1, 2], 1)]], { buckets: [THREE_FLAVOURS] }],
  ['a defence', false, [[0, BURN], [1, defend('butter-smear')]], {}],
  ['a veto', false, [[0, play('salted')], [1, veto()]], {}],
  ['a flavour whose veto was countered', false, [[0, play('salted')], [1, veto()], [2, counter()]], {}],
])('judges the stakes of %s: low is %s', (_, isLow, steps, position) => {
  const hands = [0, 1, 2].map((seat) => steps.flatMap(([by, { card }]) => (by === seat && card ? card : [])));
  const match = given({ hands, ...position });
  for (const step of steps) match.send(...step);
  expect(popcorn.hasLowStakes(match.state)).toBe(isLow);
});

it('judges the next move afresh after a fight', () => {
  const match = given({ hands: [['salted'], ['hands-off', 'butter']] });
  match.send(0, play('salted'));
  match.resolve(1, veto());
  expect(popcorn.hasLowStakes(match.state)).toBe(false);
  match.send(1, play('butter'));
  expect(popcorn.hasLowStakes(match.state)).toBe(true);
});
