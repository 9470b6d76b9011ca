import { cardOf, range } from '@crumbtrail/engine';
import { take } from '../test/commands';
import { board, copies, dealt, given, noHands } from '../test/given';

describe('set-up', () => {
  it.each([3, 4, 5, 6])('H1: each of %d seats starts with no points, no damage and 3 pills', (seats) => {
    const fresh = { points: 0, heart: 0, liver: 0, stomach: 0, star: 0, pills: 3, alive: true };
    expect(dealt(seats).summary).toMatchObject({
      boards: copies(seats, fresh),
      table: [],
      winners: null,
      places: null,
    });
  });

  it('H1: pills are for the whole match, and a new round does not bring them back', () => {
    const match = given({ hands: noHands(3), served: ['vinagrete'], invitations: [1] });
    expect(match.settle({ 0: take('buscazia') }).at(-2).type).toBe('InvitationsShuffled');
    expect(match.board(0)).toEqual(board({ points: 1, pills: 2 }));
  });

  it('H2: the deck is the 84 cards that are neither salads nor remedies', () => {
    const match = dealt(3);
    const [{ shuffle: deck }] = match.luckUsed;
    expect(deck).toHaveLength(84);
    expect(deck.filter((id) => ['salad', 'remedy'].includes(cardOf(match.state, id).kind))).toEqual([]);
  });

  it('H2: each seat in turn takes five cards from the top, and gets a salad', () => {
    const hands = [copies(5, 'water'), copies(5, 'cerveja'), [...copies(4, 'farofa'), 'pudim']];
    const match = dealt(3, { deck: [[...hands.flat(), 'pizza']] });
    expect(match.events.slice(0, -2)).toEqual([
      { type: 'DeckShuffled', count: 84, cards: [...hands.flat(), ...match.state.deck] },
      ...hands.flatMap((cards, seat) => [
        { type: 'HandDealt', seat, count: 5, cards },
        { type: 'SaladDealt', seat, card: 'salad' },
      ]),
    ]);
    expect(match.state.deck[0]).toBe('pizza');
    expect(match.summary).toMatchObject({ deck: 69, hands: hands.map((hand) => [...hand, 'salad'].sort()) });
  });

  it('H2: remedies never run out', () => {
    const match = given({ hands: noHands(3), served: ['picanha'] });
    match.settle({ 0: take('buscazia'), 1: take('buscazia') });
    match.expire();
    match.settle({ 1: take('buscazia'), 2: take('buscazia') });
    expect(match.summary.boards.map(({ pills }) => pills)).toEqual([2, 1, 2]);
  });

  it.each([3, 6])('H3: there is one invitation for each of %d seats', (seats) => {
    expect(dealt(seats).luckUsed.slice(1)).toEqual([{ shuffle: range(seats) }]);
  });

  it('H3, H5: the bottom invitation invites and stays in the pile, and the top one is turned over for the guest', () => {
    const match = dealt(4, { invites: [[2, 0, 3, 1]] });
    expect(match.events.slice(-2)).toEqual([
      { type: 'InvitationsShuffled', order: [2, 0, 3, 1], bottom: 1 },
      { type: 'MealStarted', inviter: 1, guest: 2 },
    ]);
    expect(match.state).toMatchObject({ invitations: [0, 3, 1], diners: [1, 2], waiting: [1] });
  });
});
