import { popcorn } from '@crumbtrail/popcorn';
import { asIfTurnOf, nextTurnOf, premoveOf, stillLegal } from './premove';

const TOP = { type: 'play', card: 'drizzle', slot: 1 };
const KICK = { type: 'play', card: 'seat-kick', target: 0 };

/** Seat 0's turn, with seat 2 holding a topping and an attack. */
function viewWith({ own = ['salted', 'butter'], rivals = ['cheese'], ...changes } = {}) {
  const buckets = [rivals, [], own].map((cards) => cards.map((card) => ({ card, toppings: [] })));
  const blank = popcorn.initial({ seats: 3, cards: popcorn.houseCards }, 2);
  return { ...blank, hands: [[null], [null], ['drizzle', 'seat-kick']], buckets, ...changes };
}

it.each([
  ['nothing has changed', TOP, {}, true],
  ['another slot has filled', TOP, { own: ['salted', 'butter', 'chilli'] }, true],
  ['its slot has gone', TOP, { own: ['salted'] }, false],
  ['another card has come into its slot', TOP, { own: ['salted', 'chilli'] }, false],
  ['its card was stolen', TOP, { hands: [[null], [null], ['seat-kick']] }, false],
  ['its player was stalled', TOP, { stalled: [false, false, true] }, false],
  ['its target still has a card to lose', KICK, { rivals: ['chilli'] }, true],
  ['its target has nothing to lose', KICK, { rivals: [] }, false],
])('judges a move chosen ahead when %s', (_, command, changes, stands) => {
  const later = asIfTurnOf(2, viewWith(changes));
  const found = stillLegal(premoveOf(command, 2, viewWith()), popcorn.legal(later, 2), 2, later);
  expect(found).toEqual(stands ? command : null);
});

it('names the same turn until that turn is over', () => {
  const turns = [0, 1, 2, 3].map((turnsDone) => nextTurnOf(2, viewWith({ turnsDone, turn: turnsDone % 3 })));
  expect(turns).toEqual([2, 2, 2, 5]);
});
