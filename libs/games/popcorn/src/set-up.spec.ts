import { cardOf, range } from '@crumbtrail/engine';
import { draw, play } from '../test/commands';
import { copies, dealt, given } from '../test/given';

describe('set-up', () => {
  it('P1: the deck is the 80 cards that are not fusions, and the menu is 2 each of 7 fusions', () => {
    const match = dealt(2);
    const [{ shuffle: deck }] = match.luckUsed;
    expect(deck).toHaveLength(80);
    expect(deck.filter((id) => cardOf(match.state, id).kind === 'fusion')).toEqual([]);
    expect(match.summary.menu).toEqual(
      ['aztec-fire', 'cinema-classic', 'fudge', 'nacho', 'salted-caramel', 'truffle-butter', 'truffle-cheese'].flatMap(
        (fusion) => copies(2, fusion),
      ),
    );
  });

  it('P2: each seat in turn takes five cards from the top, and then chance picks who starts', () => {
    const [first, second, third] = [copies(5, 'salted'), copies(5, 'cheese'), copies(5, 'butter')];
    const match = dealt(3, { shuffles: [[...first, ...second, ...third, 'truffle']], picks: [2] });
    expect(match.events).toEqual([
      { type: 'DeckShuffled', count: 80, cards: [...first, ...second, ...third, ...match.state.deck] },
      { type: 'HandDealt', seat: 0, count: 5, cards: first },
      { type: 'HandDealt', seat: 1, count: 5, cards: second },
      { type: 'HandDealt', seat: 2, count: 5, cards: third },
      { type: 'TurnStarted', seat: 2 },
    ]);
    expect(match.state.deck[0]).toBe('truffle');
    expect(match.luckUsed.slice(1)).toEqual([{ pick: [0, 1, 2] }]);
    expect(match.summary).toMatchObject({ waiting: [2], deck: 65, trash: [], buckets: [[], [], []], winners: null });
  });

  it('P2: turns pass to the left, wrapping round', () => {
    const match = dealt(3, { picks: [1] });
    const turns = range(3).map(() => match.send(match.summary.turn, draw).at(-1));
    expect(turns).toEqual([2, 0, 1].map((seat) => ({ type: 'TurnStarted', seat })));
  });

  it('P3: a bucket has five slots, and a new card goes last', () => {
    const match = given({ hands: [['butter', 'cheese'], []], buckets: [copies(4, 'salted')] });
    match.resolve(0, play('butter'));
    match.send(1, draw);
    expect(match.summary.buckets[0]).toEqual([...copies(4, 'salted'), 'butter']);
    expect(match.refusal(0, play('cheese'))).toBe('P9 bucket-full');
  });

  it('P3: removing a card closes the gap, and slots count from 0 in the list that is left', () => {
    const match = given({ hands: [['ushers-broom', 'drizzle'], []], buckets: [['salted', 'cheese', 'butter']] });
    match.resolve(0, play('ushers-broom', { slot: 0 }));
    match.send(1, draw);
    match.resolve(0, play('drizzle', { slot: 1 }));
    expect(match.summary.buckets[0]).toEqual(['cheese', 'butter+drizzle']);
  });
});
