import { redraw } from '../test/commands';
import { copies, DEAD, DRAWN, given, noHands, ofType } from '../test/given';

const fullHand = copies(6, 'farofa');
const draws = (events) => ofType(events, 'CardsDrawn').map(({ seat, cards }) => [seat, cards]);

describe('clearing the table', () => {
  it('H22: the table is discarded before anybody redraws', () => {
    const match = given({ hands: noHands(3), boards: { 0: { liver: 9 } }, served: ['cerveja', 'picanha'] });
    expect(match.settle().slice(-2)).toEqual([{ type: 'TableCleared' }, { type: 'RedrawAsked', seats: [0] }]);
    expect(match.state).toMatchObject({ table: [], discards: ['cerveja', 'picanha'] });
  });

  it('H22: with one seat alive the match ends there, with no redraw and no draw', () => {
    const boards = { 0: { star: 9 }, 1: { liver: 9 }, 2: DEAD };
    const match = given({ hands: noHands(3), boards, served: ['cerveja', 'pimenta'] });
    expect(match.settle().slice(-2)).toEqual([
      { type: 'TableCleared' },
      { type: 'MatchEnded', by: 'no-company', winners: [1], places: [2, 1, 2] },
    ]);
    expect(match.summary).toMatchObject({ table: [], deck: 60, waiting: [] });
  });
});

describe('redrawing', () => {
  it('H23: only living diners who lost an organ in this meal are asked, once, even with an empty hand', () => {
    const boards = { 0: { heart: 9, stomach: 9 }, 1: { heart: 10 }, 2: { heart: 9, star: 9 }, 3: { heart: 9 } };
    const match = given({ hands: noHands(5), boards, served: ['pimenta', 'pizza'] });
    expect(match.settle().at(-1)).toEqual({ type: 'RedrawAsked', seats: [0, 3] });
    expect(match.legal(0)).toEqual([redraw()]);
    match.send(0, redraw());
    for (const seat of [0, 1, 2, 4]) expect(match.refusal(seat, redraw())).toBe('H23 not-asked');
    expect(match.send(3, redraw()).at(-1).type).toBe('MealStarted');
    expect(ofType(match.dine(DRAWN), 'RedrawAsked')).toEqual([]);
  });

  it('H23: a seat may discard any of its cards, from none to all', () => {
    const match = given({
      hands: [['salad', 'water', 'water'], [], []],
      boards: { 0: { liver: 9 } },
      served: ['cerveja'],
    });
    match.settle();
    const choices = ['', 'salad', 'water', 'salad,water', 'water,water', 'salad,water,water'];
    expect(match.legal(0).map(({ cards }) => cards.join())).toEqual(choices);
    for (const cards of [['pizza'], ['salad', 'salad']])
      expect(match.refusal(0, redraw(...cards))).toBe('H23 not-in-hand');
  });

  it('H23: nothing changes until all have chosen, and the new cards come with the refill', () => {
    const hands = [copies(5, 'water'), fullHand, fullHand];
    const deck = ['bacon', 'pizza', 'pudim', 'friend', 'cachaca'];
    const match = given({ hands, deck, boards: { 0: { liver: 9 }, 1: { liver: 9 } }, served: ['cerveja'] });
    match.settle();
    const before = match.summary;
    match.send(1, redraw('farofa', 'farofa'));
    expect(match.summary).toEqual({ ...before, waiting: [0] });
    expect(match.send(0, redraw('water')).slice(1, -1)).toEqual([
      { type: 'CardsDiscarded', seat: 0, cards: ['water'] },
      { type: 'CardsDiscarded', seat: 1, cards: ['farofa', 'farofa'] },
      { type: 'CardsDrawn', seat: 0, count: 2, cards: ['bacon', 'pizza'] },
      { type: 'CardsDrawn', seat: 1, count: 2, cards: ['friend', 'pudim'] },
    ]);
  });
});

describe('refilling', () => {
  const deck = ['bacon', 'cachaca', 'friend', 'pizza', 'pudim'];
  const hands = [4, 6, 5, 5].map((count) => copies(count, 'farofa'));
  const meal = { hands, served: ['pimenta'], inviter: 2 };

  it('H24: seats draw up to 6, one after another, clockwise from the inviter', () => {
    const match = given({ ...meal, deck });
    expect(draws(match.settle())).toEqual([
      [2, ['bacon']],
      [3, ['cachaca']],
      [0, ['friend', 'pizza']],
    ]);
    expect(match.summary).toMatchObject({ deck: 1, winners: null });
  });

  it('H24: a dead inviter is skipped, and the order still starts from its seat', () => {
    const match = given({ ...meal, deck, boards: { 2: { star: 9 } } });
    expect(draws(match.settle())).toEqual([
      [3, ['bacon']],
      [0, ['cachaca', 'friend']],
    ]);
  });

  it.each([
    [4, [6, 6, 6, 6]],
    [3, [5, 6, 6, 6]],
    [1, [4, 6, 6, 5]],
  ])('H24: the bar closes when the last %d cards are drawn, and discards stay out', (left, sizes) => {
    const match = given({ ...meal, deck: deck.slice(0, left) });
    expect(match.settle().at(-1)).toMatchObject({ type: 'MatchEnded', by: 'bar-closed' });
    expect(match.summary.hands.map((hand) => hand.length)).toEqual(sizes);
    expect(match.state).toMatchObject({ deck: [], discards: ['pimenta'] });
  });
});
