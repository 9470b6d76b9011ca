import { bora, redraw, take } from '../test/commands';
import { board, given, ofType } from '../test/given';

describe('when time runs out', () => {
  it('H29: the inviter serves its first dish in order of id, and only that', () => {
    const match = given({ hands: [['pudim', 'friend', 'picanha', 'x-tudo'], [], []] });
    expect(match.expire()).toEqual([
      { type: 'MealServed', seat: 0, cards: ['picanha'] },
      { type: 'AnswerAsked', seat: 1 },
    ]);
  });

  it('H29: an inviter with no dish discards its first card', () => {
    const match = given({ hands: [['water', 'salad', 'friend'], [], []] });
    expect(match.expire()[0]).toEqual({ type: 'CardsDiscarded', seat: 0, cards: ['friend'] });
    expect(match.summary).toMatchObject({ table: [], waiting: [1] });
  });

  it('H29: one answer becomes Bora, and the next diner is still asked', () => {
    const meal = { hands: [[], ['salad', 'water'], []], served: ['cerveja', 'farofa', 'pizza'] };
    const match = given(meal);
    expect(match.expire()).toEqual(given(meal).send(1, bora));
    expect(match.status.waiting).toEqual([2]);
  });

  it('H29: diners who have not settled take nothing, and choices already made stand', () => {
    const match = given({ hands: [['water'], [], []], served: ['cerveja', 'pizza'] });
    match.allAgree();
    match.send(1, take('buscazia'));
    match.expire();
    const fed = board({ points: 3, heart: 1, liver: 1, stomach: 1 });
    expect(match.summary.boards).toEqual([fed, { ...fed, heart: 0, pills: 2 }, fed]);
  });

  it('H29: seats that have not redrawn keep their hands, and choices already made stand', () => {
    const match = given({
      hands: [['water'], ['salad'], []],
      boards: { 0: { liver: 9 }, 1: { liver: 9 } },
      served: ['cerveja'],
    });
    match.settle();
    match.send(1, redraw('salad'));
    expect(ofType(match.expire(), 'CardsDiscarded', 'MealStarted')).toEqual([
      { type: 'CardsDiscarded', seat: 1, cards: ['salad'] },
      { type: 'MealStarted', inviter: 1, guest: 2 },
    ]);
    expect(match.summary.hands[0]).toContain('water');
  });

  it('H29: a choice from an earlier meal is not made again', () => {
    const match = given({ hands: [[], [], []], served: ['picanha'] });
    match.settle({ 1: take('buscazia') });
    while (match.state.meal < 3) match.expire();
    expect(match.board(1).pills).toBe(2);
  });
});
