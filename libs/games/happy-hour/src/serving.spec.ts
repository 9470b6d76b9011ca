import { add, bora, discard, serve } from '../test/commands';
import { board, FULL_MEAL, given } from '../test/given';

const CLASHES = [
  ['picanha', 'feijoada', 'main'],
  ['picanha', 'picanha', 'main'],
  ['picanha', 'pastel', 'main'],
  ['pastel', 'picanha', 'main'],
  ['pastel', 'calabresa', 'main'],
  ['pastel', 'pizza', 'main'],
  ['cerveja', 'cachaca', 'drink'],
  ['cerveja', 'cerveja', 'drink'],
  ['pudim', 'brigadeiro', 'dessert'],
  ['farofa', 'farofa', 'side'],
];

describe('what fits on the table', () => {
  it.each(CLASHES)('H6: %s leaves no room for %s, in one command or in two', (first, second, course) => {
    const both = [first, second];
    const match = given({ hands: [[...both, 'vinagrete'], both, []] });
    expect(match.refusal(0, serve(...both))).toBe(`H6 ${course}-taken`);
    match.send(0, serve('vinagrete'));
    expect(match.refusal(1, add(...both))).toBe(`H6 ${course}-taken`);
    expect(given({ hands: [[], [second], []], served: [first] }).refusal(1, add(second))).toBe(`H6 ${course}-taken`);
  });

  it('H6: a main, a drink and a dessert fit beside any number of different sides', () => {
    const sides = ['bacon', 'farofa', 'ovo-colorido', 'pimenta', 'torresmo', 'vinagrete'];
    const match = given({ hands: [[], sides, []], served: FULL_MEAL });
    match.send(1, add(...sides));
    expect(match.summary.table).toEqual([...FULL_MEAL, ...sides].sort());
  });

  it.each(['farofa', 'cerveja', 'pudim'])('H6: no main is needed beside %s', (dish) => {
    expect(given({ hands: [[dish], [], []] }).refusal(0, serve(dish))).toBeNull();
  });
});

describe('serving', () => {
  it('H7: the dishes go from the hand to the table, and the guest is asked', () => {
    const match = given({ hands: [['cerveja', 'cerveja', 'picanha'], [], []] });
    expect(match.send(0, serve('picanha', 'cerveja'))).toEqual([
      { type: 'MealServed', seat: 0, cards: ['cerveja', 'picanha'] },
      { type: 'AnswerAsked', seat: 1 },
    ]);
    expect(match.summary).toMatchObject({ table: ['cerveja', 'picanha'], hands: [['cerveja'], [], []], waiting: [1] });
  });

  it('H7: only the inviter serves, with at least one dish that it holds and nothing else', () => {
    const match = given({ hands: [['farofa', 'friend', 'salad', 'water'], ['pudim'], []] });
    expect(match.refusal(1, serve('pudim'))).toBe('H7 not-asked');
    expect(match.refusal(0, serve())).toBe('H7 no-dish-served');
    for (const card of ['pudim', 'vomitol', 'caviar']) expect(match.refusal(0, serve(card))).toBe('H7 not-in-hand');
    for (const card of ['friend', 'salad', 'water'])
      expect(match.refusal(0, serve('farofa', card))).toBe('H7 not-a-dish');
    expect(match.refusal(0, discard('water'))).toBe('H7 holds-a-dish');
    expect(match.legal(0)).toEqual([serve('farofa')]);
  });

  it('H7: an inviter with no dish discards a card, and the meal goes on with an empty table', () => {
    const match = given({ hands: [['salad', 'water', 'water'], ['picanha'], []] });
    expect(match.legal(0)).toEqual([discard('salad'), discard('water')]);
    expect(match.refusal(0, discard('friend'))).toBe('H7 not-in-hand');
    expect(match.send(0, discard('water'))).toEqual([
      { type: 'CardsDiscarded', seat: 0, cards: ['water'] },
      { type: 'MealServed', seat: 0, cards: [] },
      { type: 'AnswerAsked', seat: 1 },
    ]);
    expect(match.summary).toMatchObject({ table: [], hands: [['salad', 'water'], ['picanha'], []] });
    match.send(1, add('picanha'));
    match.settle();
    expect(match.board(0)).toEqual(board({ points: 3, heart: 2 }));
  });

  it('H7, H16: even a table that stays empty has a bill', () => {
    const match = given({ hands: [['water'], [], []] });
    match.send(0, discard('water'));
    expect(match.send(1, bora).at(-1)).toEqual({ type: 'BillPresented', seats: [0, 1] });
  });
});
