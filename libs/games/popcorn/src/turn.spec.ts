import { counter, defend, discard, draw, fuse, keep, pass, play, veto } from '../test/commands';
import { copies, given, restOfTurn } from '../test/given';

const SEVEN = [...copies(4, 'salted'), ...copies(3, 'cheese')];

describe('a turn', () => {
  it('P5: after a draw as move 1, move 2 draws without a command', () => {
    const match = given({ hands: [[], []], deck: ['salted', 'butter', 'cheese'] });
    expect(match.send(0, draw)).toEqual([
      { type: 'CardDrawn', seat: 0, card: 'salted', move: 1 },
      ...restOfTurn(0, 1, 'butter'),
    ]);
    expect(match.summary).toMatchObject({ hands: [['butter', 'salted'], []], deck: 1, waiting: [1] });
  });

  it('P5: move 1 is a draw, one card or one fusion, and cannot be skipped', () => {
    const match = given({ hands: [['truffle', 'truffle'], []], buckets: [['chilli', 'cheese']] });
    expect(match.legal(0)).toEqual([draw, play('truffle'), fuse('nacho', [0, 1], 1)]);
    expect(match.refusal(0, pass)).toBe('P20 no-window');
  });

  it('P5: there is only one move 1, and only for the seat whose turn it is', () => {
    const match = given({ hands: [['truffle', 'salted'], ['butter']] });
    expect(match.legal(1)).toEqual([]);
    expect(match.refusal(1, draw)).toBe('P5 not-your-turn');
    expect(match.refusal(1, play('butter'))).toBe('P5 not-your-turn');
    match.send(0, play('truffle'));
    expect(match.refusal(0, play('salted'))).toBe('P5 not-your-turn');
    expect(match.refusal(1, draw)).toBe('P5 not-your-turn');
  });

  it.each(['butter', 'no-such-card', 'nacho'])('P5: a card must come from the hand, which %s does not', (card) => {
    expect(given({ hands: [['salted'], ['butter']] }).refusal(0, play(card))).toBe('P5 not-in-hand');
  });

  it.each([defend('butter-smear'), defend('butter-extinguisher'), veto(), counter()])(
    'P5: $card is a reaction and never move 1',
    (reaction) => {
      const match = given({ hands: [[reaction.card], []] });
      expect(match.legal(0)).toEqual([draw]);
      expect(match.refusal(0, play(reaction.card))).toBe('P5 reaction-only');
      expect(match.refusal(0, reaction)).toBe('P20 no-window');
    },
  );
});

describe('the hand limit', () => {
  it('P6: seven cards may be kept', () => {
    const match = given({ hands: [copies(5, 'salted'), []] });
    expect(match.refusal(0, discard('salted'))).toBe('P6 within-hand-limit');
    match.send(0, draw);
    expect(match.summary.hands[0]).toHaveLength(7);
    expect(match.summary.turn).toBe(1);
  });

  it('P6: it is enforced only after move 2, one discard at a time', () => {
    const match = given({ hands: [SEVEN, ['butter']], deck: ['truffle', 'truffle'] });
    expect(match.send(0, draw)).toEqual([
      { type: 'CardDrawn', seat: 0, card: 'truffle', move: 1 },
      { type: 'CardDrawn', seat: 0, card: 'truffle', move: 2 },
      { type: 'DiscardAsked', seat: 0 },
    ]);
    expect(match.legal(0)).toEqual(['cheese', 'salted', 'truffle'].map(discard));
    expect(match.refusal(0, discard('butter'))).toBe('P6 not-in-hand');
    expect(match.refusal(1, discard('butter'))).toBe('P6 within-hand-limit');
    expect(match.refusal(0, draw)).toBe('P5 not-your-turn');

    expect(match.send(0, discard('truffle'))).toEqual([
      { type: 'CardDiscarded', seat: 0, card: 'truffle' },
      { type: 'DiscardAsked', seat: 0 },
    ]);
    expect(match.send(0, discard('salted'))).toEqual([
      { type: 'CardDiscarded', seat: 0, card: 'salted' },
      { type: 'TurnEnded', seat: 0 },
      { type: 'TurnStarted', seat: 1 },
    ]);
    expect(match.summary.trash).toEqual(['salted', 'truffle']);
  });

  it('P6: another seat that goes over it discards only at the end of its own turn', () => {
    const match = given({ hands: [[], SEVEN], buckets: [['butter', 'salted'], ['truffle']] });
    match.resolve(0, fuse('cinema-classic', [0, 1], 1));
    expect(match.summary.hands[1]).toHaveLength(8);
    expect(match.legal(1)).toContainEqual(draw);
    expect(match.resolve(1, play('truffle')).at(-1)).toEqual({ type: 'DiscardAsked', seat: 1 });
  });
});

describe('an empty deck', () => {
  it('P7: the trash is shuffled into a new deck, and its fusions stay behind', () => {
    const trash = ['butter', 'fudge', 'salted', 'truffle'];
    const match = given({ hands: [[], []], deck: ['cheese'], trash, shuffles: [['truffle', 'butter', 'salted']] });
    expect(match.send(0, draw)).toEqual([
      { type: 'CardDrawn', seat: 0, card: 'cheese', move: 1 },
      { type: 'TrashReshuffled', count: 3, cards: ['truffle', 'butter', 'salted'] },
      ...restOfTurn(0, 1, 'truffle'),
    ]);
    expect(match.summary).toMatchObject({ deck: 2, trash: ['fudge'] });
    expect(match.summary.menu).toHaveLength(13);
  });

  it('P7: nothing is shuffled until a card is needed', () => {
    const match = given({ hands: [[], []], deck: ['cheese', 'cheese'], trash: ['salted'] });
    match.send(0, draw);
    expect(match.summary).toMatchObject({ deck: 0, trash: ['salted'] });
  });

  it('P7: with nothing to shuffle, a draw gives nothing and uses no luck', () => {
    const match = given({ hands: [[], []], deck: [], trash: ['fudge'] });
    expect(match.send(0, draw)).toEqual([
      { type: 'DrawMissed', seat: 0, move: 1 },
      { type: 'DrawMissed', seat: 0, move: 2 },
      { type: 'TurnEnded', seat: 0 },
      { type: 'TurnStarted', seat: 1 },
    ]);
    expect(match.luckUsed).toEqual([]);
  });
});

describe('a played card', () => {
  it('P8: is in neither the hand nor the trash while it is pending, and nor is a reaction', () => {
    const match = given({ hands: [['burnt-popcorn', 'hands-off'], ['butter-smear']] });
    match.send(0, play('burnt-popcorn', { target: 1 }));
    match.send(1, defend('butter-smear'));
    match.send(0, veto());
    expect(match.summary).toMatchObject({ hands: [[], []], trash: [], buckets: [[], []] });
  });

  it('P8: misses a reshuffle that its own effect causes', () => {
    const match = given({ hands: [['dig-the-popper'], []], deck: [], trash: ['salted'] });
    match.resolve(0, play('dig-the-popper'));
    expect(match.luckUsed).toEqual([{ shuffle: ['salted'] }]);
    expect(match.legal(0)).toEqual([keep('salted')]);
  });
});
