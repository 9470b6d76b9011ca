import { nearestHouseSet, playsAsHouseSet } from './card-changes';

const setOf = (...counts) => counts.map((count, index) => ({ id: `card-${index}`, count }));
const [first, second] = [setOf(1, 1, 1), setOf(2, 2, 1)];
const game = { earlierHouseSets: [first], houseCards: second };

it.each([
  ['a copy of the first', setOf(1, 1, 1), first, true],
  ['an edit of the first', setOf(1, 1, 9), first, false],
  ['a copy of the second', setOf(2, 2, 1), second, true],
  ['a set as far from both', setOf(1, 2, 1), second, false],
])('compares %s with the house set that it is most like', (_, cards, nearest, isHouseSet) => {
  expect(nearestHouseSet(cards, game)).toBe(nearest);
  expect(playsAsHouseSet(cards, nearest)).toBe(isHouseSet);
});
