import { FULL_MEAL, given, noHands } from '../test/given';
import { happyHour } from './index';

const publicCounts = ({ events }, seat) =>
  happyHour.statistics(
    events.map((event) => happyHour.redact(event, 'spectator')),
    seat,
  );

it("counts a diner's meals and points as their board does, bonus included", () => {
  const match = given({ hands: noHands(3), served: FULL_MEAL });
  match.settle();
  expect(match.board(0).points).toBeGreaterThan(7);
  expect(publicCounts(match, 0)).toEqual({ meals: 1, points: match.board(0).points, organs: 0, deaths: 0 });
  expect(publicCounts(match, 2)).toEqual({ meals: 0, points: 0, organs: 0, deaths: 0 });
});

it('counts lost organs and a death for that seat alone', () => {
  const match = given({ hands: noHands(3), boards: { 0: { heart: 9, liver: 9, stomach: 9 } }, served: ['x-tudo'] });
  match.settle();
  expect(publicCounts(match, 0)).toMatchObject({ organs: 3, deaths: 1 });
  expect(publicCounts(match, 1)).toMatchObject({ meals: 1, organs: 0, deaths: 0 });
});
