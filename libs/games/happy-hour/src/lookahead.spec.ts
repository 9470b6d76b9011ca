import { sampleMatches } from '@crumbtrail/testkit';
import { add, bring, salad, serve, take, takeWithWater } from '../test/commands';
import { damage, FULL_MEAL, given, ofType } from '../test/given';
import { happyHour } from './index';
import { billAfter, mealAfter } from './lookahead';
import { oracle } from './oracle';

describe('the preview of a bill', () => {
  it('itemises what is refused, prevented, added and diverted', () => {
    const match = given({ hands: [['water'], [], []], boards: { 0: { heart: 10, stomach: 9 } }, served: FULL_MEAL });
    match.allAgree();
    expect(billAfter(match.view(0), 0, takeWithWater('broxantol'))).toEqual({
      points: 7,
      bonus: 1,
      refused: ['cerveja'],
      prevented: damage({ stomach: 1 }),
      sideEffects: damage({ heart: 1 }),
      diverted: 4,
      damage: damage({ star: 4 }),
      lost: [],
      dies: false,
    });
  });

  it('shows who an answer would bring in', () => {
    const match = given({ hands: [[], ['friend', 'salad'], [], []], served: ['farofa'] });
    expect(mealAfter(match.view(1), 1, bring(3, salad))).toMatchObject({ diners: [0, 1, 3], salads: [1] });
  });

  it('leaves the meal as it is for a refused command, and for one that orders nothing', () => {
    const view = given({ hands: [[], ['cachaca'], []], served: ['cerveja'] }).view(1);
    for (const command of [add('cachaca'), serve('cachaca'), take()]) expect(mealAfter(view, 1, command)).toBe(view);
  });
});

/** Each command of a match that nothing later in its meal overtook, with the events of that meal's bill. */
function lastWords(commits) {
  let open = [];
  return commits.flatMap(({ before, cause, events }) => {
    const ordered = ofType(events, 'MealServed', 'InvitationAnswered').some(
      ({ cards, add }) => (cards ?? add).length > 0,
    );
    if (ordered) open = [];
    const { seat, command } = cause;
    if (command?.type === 'settle' && (command.water || command.remedies.length > 0))
      open = open.filter((word) => word.seat !== seat);
    if (command && command.type !== 'redraw') open.push({ before, seat, command });
    return ofType(events, 'TableCleared').length > 0 ? open.splice(0).map((word) => ({ ...word, events })) : [];
  });
}

describe.each([3, 4, 6])('over random matches at %d seats', (seats) => {
  it("the preview from a seat's view is what it then pays", () => {
    const words = sampleMatches(happyHour, seats, 40).matches.flatMap(lastWords);
    for (const { before, seat, command, events } of words) {
      const { points, bonus, damage, diverted, lost, dies } = billAfter(oracle.viewOf(before, seat), seat, command);
      const own = events.filter((event) => event.seat === seat);
      expect(ofType(own, 'BillPaid')).toEqual([{ type: 'BillPaid', seat, points, bonus, damage, diverted }]);
      expect(ofType(own, 'OrganLost').map(({ organ }) => organ)).toEqual(lost);
      expect(ofType(own, 'SeatDied')).toHaveLength(Number(dies));
    }
    expect(words.map(({ command }) => command.type)).toEqual(expect.arrayContaining(['serve', 'answer', 'settle']));
    expect(words.flatMap(({ events }) => ofType(events, 'SeatDied'))).not.toEqual([]);
  });
});
