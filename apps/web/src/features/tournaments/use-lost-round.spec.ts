import { lostBetween } from './use-lost-round';

const checkIn = { tournament: { id: 't' }, round: 2, tableId: 'a', until: 1000, isReady: false };
const presence = (now, checkIns = [], matches = []) => ({ now, checkIns, matches });

it.each([
  ['ran out', checkIn, presence(1000), true],
  ['closed early', checkIn, presence(999), false],
  ['was answered, but too few came', { ...checkIn, isReady: true }, presence(1000), false],
  ['moved to another table', checkIn, presence(1000, [{ ...checkIn, tableId: 'b' }]), undefined],
  ['was dealt', checkIn, presence(1000, [], [{ tournamentId: 't' }]), undefined],
])('tells whether a check-in that %s was missed', (_, open, after, isMissed) => {
  expect(lostBetween(presence(0, [open]), after)?.isMissed).toBe(isMissed);
});
