import { draw, keep, play } from '../test/commands';
import { DRAWN, given, restOfTurn } from '../test/given';

const dig = play('dig-the-popper');
const digger = (position) => given({ hands: [['dig-the-popper'], []], ...position });

describe('digging', () => {
  it('P14: the player sees the top three cards, which are in no zone until one is kept', () => {
    const match = digger({ deck: ['truffle', 'salted', 'truffle', 'cheese'] });
    expect(match.resolve(0, dig)).toEqual([
      { type: 'CardDug', seat: 0, card: 'truffle' },
      { type: 'CardDug', seat: 0, card: 'salted' },
      { type: 'CardDug', seat: 0, card: 'truffle' },
      { type: 'KeepAsked', seat: 0 },
    ]);
    expect(match.summary).toMatchObject({ waiting: [0], deck: 1, hands: [[], []], trash: [] });
    expect(match.legal(0)).toEqual([keep('salted'), keep('truffle')]);
  });

  it('P14, P17: the other cards go to the trash, then the dig does, and move 2 follows', () => {
    const match = digger({ deck: ['truffle', 'salted', 'truffle', 'cheese'] });
    match.resolve(0, dig);
    expect(match.send(0, keep('truffle'))).toEqual([
      { type: 'CardKept', seat: 0, card: 'truffle', trashed: ['salted', 'truffle'] },
      { type: 'CardSpent', seat: 0, card: 'dig-the-popper' },
      ...restOfTurn(0, 1, 'cheese'),
    ]);
    expect(match.summary).toMatchObject({
      hands: [['cheese', 'truffle'], []],
      trash: ['dig-the-popper', 'salted', 'truffle'],
    });
  });

  it('P14: only the digger keeps, only a dug card, and only after the dig has resolved', () => {
    const match = digger({ deck: ['truffle', 'salted', 'truffle', 'cheese'] });
    match.send(0, dig);
    expect(match.refusal(0, keep('truffle'))).toBe('P14 nothing-to-keep');
    match.expire();
    expect(match.refusal(1, keep('truffle'))).toBe('P14 nothing-to-keep');
    expect(match.refusal(0, keep('cheese'))).toBe('P14 not-dug');
    expect(match.refusal(0, draw)).toBe('P5 not-your-turn');
  });

  it('P14, P7: the cards are taken one by one, with a reshuffle in between if need be', () => {
    const match = digger({ deck: ['truffle'], trash: ['butter', 'cheese', 'salted'], shuffles: [['salted']] });
    expect(match.resolve(0, dig)).toEqual([
      { type: 'CardDug', seat: 0, card: 'truffle' },
      { type: 'TrashReshuffled', count: 3, cards: ['salted', 'butter', 'cheese'] },
      { type: 'CardDug', seat: 0, card: 'salted' },
      { type: 'CardDug', seat: 0, card: 'butter' },
      { type: 'KeepAsked', seat: 0 },
    ]);
  });

  it('P14: the player is asked even when there is one choice', () => {
    const match = digger({ deck: ['truffle'] });
    match.resolve(0, dig);
    expect(match.legal(0)).toEqual([keep('truffle')]);
  });

  it('P14, P17: with no card to see nothing happens, and the spent dig is there for move 2 to draw', () => {
    const match = digger({ deck: [] });
    expect(match.resolve(0, dig)).toEqual([
      { type: 'EffectFizzled', seat: 0, card: 'dig-the-popper' },
      { type: 'CardSpent', seat: 0, card: 'dig-the-popper' },
      { type: 'TrashReshuffled', count: 1, cards: ['dig-the-popper'] },
      ...restOfTurn(0, 1, 'dig-the-popper'),
    ]);
  });
});

describe('salvaging', () => {
  const salvage = (take) => play('backstage-pass', { take });
  const salvager = () =>
    given({ hands: [['backstage-pass'], []], trash: ['fudge', 'hands-off', 'truffle', 'truffle'] });

  it('P16, P17: one copy moves from the trash to the hand, and the pass is trashed', () => {
    const match = salvager();
    expect(match.resolve(0, salvage('truffle'))).toEqual([
      { type: 'CardSalvaged', seat: 0, card: 'truffle' },
      { type: 'CardSpent', seat: 0, card: 'backstage-pass' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({
      hands: [[DRAWN, 'truffle'], []],
      trash: ['backstage-pass', 'fudge', 'hands-off', 'truffle'],
    });
  });

  it('P16: the card must be in the trash, and no fusion', () => {
    const match = salvager();
    expect(match.legal(0)).toEqual([draw, salvage('hands-off'), salvage('truffle')]);
    for (const take of ['fudge', 'salted', 'backstage-pass', 'no-such-card']) {
      expect(match.refusal(0, salvage(take))).toBe('P16 not-in-trash');
    }
  });
});
