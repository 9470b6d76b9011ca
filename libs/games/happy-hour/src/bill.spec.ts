import { without } from '@crumbtrail/engine';
import { add, bring, salad, take, takeWithWater, water } from '../test/commands';
import { board, damage, FULL_MEAL, given, noHands, ofType } from '../test/given';

describe('settling', () => {
  it('H16: once all have answered, every diner is asked once, in any order and whatever it holds', () => {
    const match = given({ hands: noHands(3), boards: { 0: { pills: 0 } }, served: ['picanha'] });
    expect(match.refusal(1, take())).toBe('H16 not-asked');
    match.allAgree();
    const asked = match.status;
    expect(asked.waiting).toEqual([0, 1]);
    expect(match.legal(0)).toEqual([take()]);
    match.send(1, take());
    expect(match.status).toEqual({ ...asked, waiting: [0] });
    for (const seat of [1, 2]) expect(match.refusal(seat, take())).toBe('H16 not-asked');
  });

  it('H16: nothing changes until all have chosen; then each remedy costs a pill, and even the inviter has its water', () => {
    const match = given({ hands: [['water'], [], []], served: ['cachaca', 'picanha'] });
    match.allAgree();
    const before = match.summary;
    const choice = takeWithWater('broxantol', 'buscazia');
    expect(match.send(0, choice)).toEqual([{ type: 'ChoiceMade', seat: 0, choice }]);
    expect(match.summary).toEqual({ ...before, waiting: [1] });
    expect(match.send(1, take()).slice(0, 6)).toEqual([
      { type: 'ChoiceMade', seat: 1, choice: take() },
      { type: 'WaterPlayed', seat: 0, card: 'water' },
      { type: 'RemediesTaken', seat: 0, remedies: ['broxantol', 'buscazia'] },
      { type: 'BillPaid', seat: 0, points: 3, bonus: 0, damage: damage({ heart: 1 }), diverted: 0 },
      { type: 'BillPaid', seat: 1, points: 6, bonus: 0, damage: damage({ heart: 2, liver: 3 }), diverted: 0 },
      { type: 'TableCleared' },
    ]);
    expect(match.board(0).pills).toBe(1);
    expect(match.summary.hands[0]).not.toContain('water');
  });

  it('H16: remedies are all different and need a pill each, and water needs its card', () => {
    const match = given({ hands: noHands(3), boards: { 0: { pills: 2 } }, served: ['cerveja'] });
    match.allAgree();
    expect(match.refusal(0, take('vomitol', 'vomitol'))).toBe('H16 same-remedy');
    expect(match.refusal(0, take('buscazia', 'figonovon', 'vomitol'))).toBe('H16 out-of-pills');
    expect(match.refusal(1, take('buscazia', 'figonovon', 'vomitol'))).toBeNull();
    for (const card of ['salad', 'aspirin']) expect(match.refusal(0, take(card))).toBe('H16 not-a-remedy');
    expect(match.refusal(0, takeWithWater())).toBe('H9 not-in-hand');
  });
});

describe('points and damage', () => {
  it('H17: each diner adds every dish in full to its board, and others get nothing', () => {
    const match = given({
      hands: [[], ['caipirinha'], []],
      boards: { 1: { points: 5, liver: 1 } },
      served: ['feijoada'],
    });
    match.send(1, add('caipirinha'));
    match.settle();
    const fed = board({ points: 6, heart: 1, liver: 2, stomach: 2, star: 1 });
    expect(match.summary.boards).toEqual([fed, { ...fed, points: 11, liver: 3 }, board()]);
  });

  const bonuses = (events) => ofType(events, 'BillPaid').map(({ bonus }) => bonus);

  it.each([
    ['picanha', 8],
    ['pastel', 7],
  ])('H18: %s with a side, a drink and a dessert gives each diner 1 more point', (main, points) => {
    const match = given({ hands: noHands(3), served: FULL_MEAL.with(-1, main) });
    expect(bonuses(match.settle())).toEqual([1, 1]);
    expect(match.summary.boards).toMatchObject([{ points }, { points }, { points: 0 }]);
  });

  it.each(FULL_MEAL)('H18: there is no bonus without the course of %s', (dish) => {
    expect(bonuses(given({ hands: noHands(3), served: without(FULL_MEAL, dish) }).settle())).toEqual([0, 0]);
  });

  it.each([
    ['loses it to a standing salad', salad, [], 0],
    ['keeps it with a void salad', salad, ['bacon'], 1],
    ['keeps it with water', water, [], 1],
  ])('H18: as for the bonus, a diner %s', (_, answer, later, bonus) => {
    const match = given({ hands: [[], ['friend', 'salad', 'water'], later], served: FULL_MEAL });
    match.send(1, bring(2, answer));
    match.send(2, add(...later));
    expect(bonuses(match.settle())).toEqual([1, bonus, 1]);
  });
});

describe('remedies', () => {
  const served = ['cachaca', 'doce-de-ameixa', 'torresmo', 'x-tudo'];

  it.each([
    [[], { points: 12, heart: 3, liver: 4, stomach: 2, star: 1 }],
    [['buscazia'], { points: 12, heart: 0, liver: 4, stomach: 2, star: 1 }],
    [['figonovon'], { points: 12, heart: 3, liver: 0, stomach: 4, star: 1 }],
    [['broxantol'], { points: 12, heart: 4, liver: 4, stomach: 0, star: 1 }],
    [['vomitol'], { points: 0, heart: 0, liver: 0, stomach: 1, star: 0 }],
  ])('H19: a full meal with %j comes to %j', (remedies, bill) => {
    const match = given({ hands: noHands(3), served });
    match.settle({ 0: take(...remedies) });
    expect(match.board(0)).toEqual(board({ ...bill, pills: 3 - remedies.length }));
    expect(match.board(1)).toEqual(board({ points: 12, heart: 3, liver: 4, stomach: 2, star: 1 }));
  });

  it.each([
    [['broxantol', 'buscazia', 'figonovon'], { heart: 1, liver: 0, stomach: 2, star: 1 }],
    [['broxantol', 'figonovon', 'vomitol'], { heart: 1, liver: 0, stomach: 3, star: 0 }],
  ])('H19: nothing prevents the side effects of %j', (remedies, organs) => {
    const match = given({ hands: noHands(3), served });
    match.settle({ 0: take(...remedies) });
    expect(match.board(0)).toMatchObject(organs);
  });

  it("H19: a purge leaves earlier meals' points and damage", () => {
    const match = given({ hands: noHands(3), boards: { 0: { points: 9, heart: 4 } }, served });
    match.settle({ 0: take('vomitol') });
    expect(match.board(0)).toEqual(board({ points: 9, heart: 4, stomach: 1, pills: 2 }));
  });
});
