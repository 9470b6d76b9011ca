import { cardBook } from '@crumbtrail/engine';
import { picturesFrom } from './card-pictures';

const card = (id, kind, en = id) => ({ id, kind, count: 1, names: { en } });
const houseCards = [card('salted', 'food'), card('stop', 'veto')];
const earlierHouseSets = [[card('salted', 'food'), card('stop', 'defence')]];
const pictureIn = picturesFrom({
  game: { houseCards, earlierHouseSets },
  own: { salted: 'salt', stop: 'sign' },
  spare: { food: ['red-apple', 'lemon'], veto: ['hand'] },
  sortOf: ({ kind }) => kind,
});
const picturesOf = (...cards) => cards.map(({ id }) => pictureIn(cardBook(cards), id));

it('keeps a house card’s picture through a new name, but not through a new kind', () => {
  expect(picturesOf(card('salted', 'food', 'Lemon'), card('stop', 'food'))).toEqual(['salt', 'red-apple']);
});

it('keeps the picture of a card that had another kind in an earlier house set', () => {
  expect(picturesOf(card('stop', 'defence'))).toEqual(['sign']);
});

it('gives a picture to the card that mentions it, wherever that comes in the set', () => {
  const cards = [card('a', 'food'), card('b', 'food'), card('c', 'food', 'Toffee Apple')];
  expect(picturesOf(...cards)).toEqual(['salt', 'lemon', 'red-apple']);
  expect(picturesOf(...cards.toReversed())).toEqual(['red-apple', 'lemon', 'salt']);
});

it('repeats a picture only once all of its kind are taken', () => {
  expect(picturesOf(card('stop', 'veto'), card('constructor', 'veto'), card('d', 'veto'))).toEqual([
    'sign',
    'hand',
    'sign',
  ]);
});
