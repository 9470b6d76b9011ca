import { add, bring, salad, serve } from '../test/commands';
import { board, DEAD, given, noHands, ofType } from '../test/given';

describe('dishes for everyone', () => {
  it('H12: a pizza in an answer brings in everyone', () => {
    const match = given({ hands: [[], ['pizza'], [], []], served: ['cerveja'] });
    expect(match.send(1, add('pizza'))).toEqual([
      { type: 'InvitationAnswered', seat: 1, add: ['pizza'] },
      { type: 'EveryoneJoined', card: 'pizza', seats: [2, 3] },
      { type: 'AnswerAsked', seat: 2 },
    ]);
  });

  it('H12: the inviter may serve it too', () => {
    const match = given({ hands: [['pizza'], [], [], []] });
    match.dine('pizza');
    expect(match.summary.boards.map(({ points }) => points)).toEqual([2, 2, 2, 2]);
  });

  it('H13: a second portion brings in everyone, both count, and a salad refuses both', () => {
    const match = given({ hands: [[], ['cerveja', 'pastel'], ['salad'], []], served: ['pastel'] });
    expect(match.send(1, add('cerveja', 'pastel'))[1]).toEqual({
      type: 'EveryoneJoined',
      card: 'pastel',
      seats: [2, 3],
    });
    match.send(2, salad);
    match.settle();
    const fed = board({ points: 5, liver: 1, stomach: 2 });
    expect(match.summary.boards).toEqual([fed, fed, board({ points: 1, liver: 1 }), fed]);
  });

  it('H13: a first portion brings in nobody', () => {
    expect(given({ hands: noHands(3), served: ['pastel'] }).allAgree()).toEqual([1]);
  });

  it('H13: there is no third portion, and no main beside the second', () => {
    const match = given({ hands: [[], ['feijoada', 'pastel', 'picanha'], ['pastel']], served: ['pastel'] });
    for (const main of ['feijoada', 'picanha']) expect(match.refusal(1, add('pastel', main))).toBe('H6 main-taken');
    match.send(1, add('pastel'));
    expect(match.refusal(2, add('pastel'))).toBe('H6 main-taken');
  });

  it('H13: nobody lays two portions in one command', () => {
    const pair = ['pastel', 'pastel'];
    expect(given({ hands: [pair, [], []] }).refusal(0, serve(...pair))).toBe('H13 one-portion-at-a-time');
    for (const served of [['cerveja'], ['pastel']])
      expect(given({ hands: [[], pair, []], served }).refusal(1, add(...pair))).toBe('H13 one-portion-at-a-time');
  });

  it('H14: the living join clockwise from the seat that laid the card', () => {
    const match = given({
      hands: noHands(6).with(3, ['pizza']),
      boards: { 5: DEAD },
      served: ['cerveja'],
      invitations: [3],
    });
    match.send(3, add('pizza'));
    expect(match.allAgree()).toEqual([4, 1, 2]);
  });

  it('H14: they join behind anyone who has yet to answer', () => {
    const match = given({ hands: noHands(5), served: ['pizza'], inviter: 2, invitations: [0] });
    expect(match.allAgree()).toEqual([0, 3, 4, 1]);
  });

  it('H14: with everyone dining already, the dish is laid and nobody answers twice', () => {
    const match = given({ hands: [[], ['friend'], ['pizza']], served: ['cerveja'] });
    match.send(1, bring(2));
    expect(match.send(2, add('pizza'))).toEqual([
      { type: 'InvitationAnswered', seat: 2, add: ['pizza'] },
      { type: 'BillPresented', seats: [0, 1, 2] },
    ]);
  });
});

describe('friends', () => {
  it('H15: a friend card brings in one seat, who answers in turn and may bring another', () => {
    const match = given({ hands: [[], ['friend', 'friend'], [], [], ['friend']], served: ['picanha'] });
    expect(match.send(1, bring(4)).slice(1)).toEqual([
      { type: 'FriendBrought', seat: 1, card: 'friend', friend: 4 },
      { type: 'AnswerAsked', seat: 4 },
    ]);
    expect(match.summary.hands[1]).toEqual(['friend']);
    match.send(4, bring(2));
    expect(ofType(match.settle(), 'BillPaid').map(({ seat }) => seat)).toEqual([0, 1, 4, 2]);
  });

  it('H15: it needs the card', () => {
    expect(given({ hands: noHands(3), served: ['picanha'] }).refusal(1, bring(2))).toBe('H15 not-in-hand');
  });

  it('H15: the friend is a living seat that is not yet dining', () => {
    const match = given({ hands: [[], ['friend'], [], []], boards: { 2: DEAD }, served: ['picanha'] });
    for (const seat of [-1, 0, 1, 2, 4]) expect(match.refusal(1, bring(seat))).toBe('H15 not-at-a-desk');
    expect(match.refusal(1, bring(3))).toBeNull();
  });

  it('H15: seat 0 can be the friend', () => {
    const match = given({ hands: [[], ['friend'], []], served: ['picanha'], inviter: 2 });
    match.send(1, bring(0));
    expect(match.allAgree()).toEqual([0]);
  });

  it.each([
    ['pizza', 'cerveja', 'H15 everyone-comes'],
    ['pastel', 'pastel', 'H15 everyone-comes'],
    ['pastel', 'cerveja', null],
  ])('H15: a friend with %s added to %s is refused as %s', (dish, served, refusal) => {
    const match = given({ hands: [[], [dish, 'friend'], []], served: [served] });
    expect(match.refusal(1, bring(2, add(dish)))).toBe(refusal);
  });
});
