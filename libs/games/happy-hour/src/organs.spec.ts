import { add, bring, take } from '../test/commands';
import { board, damage, given, noHands, ofType } from '../test/given';

/** Seat 0, with this board, eats the dishes. */
function eat(before, served, ...remedies) {
  const match = given({ hands: noHands(3), boards: { 0: before }, served });
  const events = match.settle({ 0: take(...remedies) });
  return {
    after: match.board(0),
    paid: ofType(events, 'BillPaid')[0],
    losses: ofType(events, 'OrganLost', 'SeatDied'),
  };
}

describe('losing an organ', () => {
  it('H20: an organ holds at 9 and is lost at 10', () => {
    expect(eat({ liver: 6 }, ['cachaca']).losses).toEqual([]);
    expect(eat({ liver: 7 }, ['cachaca']).losses).toEqual([{ type: 'OrganLost', seat: 0, organ: 'liver' }]);
  });

  it('H20: damage past 10 vanishes in the meal that destroys the organ', () => {
    expect(eat({ liver: 9 }, ['cachaca']).after).toEqual(board({ points: 3, liver: 10 }));
  });

  it('H20: damage to organs lost earlier goes to the star, beside its own', () => {
    const { after, paid, losses } = eat({ heart: 10, liver: 10 }, ['cachaca', 'feijoada']);
    expect(after).toEqual(board({ points: 7, heart: 10, liver: 10, stomach: 2, star: 5 }));
    expect(paid).toMatchObject({ damage: damage({ stomach: 2, star: 5 }), diverted: 4 });
    expect(losses).toEqual([]);
  });

  it('H20: that is after prevention, so a shield on a lost organ spares the star', () => {
    expect(eat({ heart: 10 }, ['picanha'], 'buscazia').after.star).toBe(0);
  });

  it('H20: that is after side effects, which can be diverted and can destroy an organ', () => {
    expect(eat({ stomach: 10 }, ['cachaca'], 'figonovon').after.star).toBe(2);
    expect(eat({ stomach: 9 }, ['cachaca'], 'vomitol').losses).toMatchObject([{ organ: 'stomach' }]);
  });
});

describe('dying', () => {
  it('H21: losing the star kills, and its track stops at 10 too', () => {
    const { after, losses } = eat({ liver: 10, star: 9 }, ['cachaca']);
    expect(after).toMatchObject({ star: 10, alive: false });
    expect(losses).toMatchObject([{ organ: 'star' }, { type: 'SeatDied', of: 'star' }]);
  });

  it('H21: two lost organs do not kill, and three do, at once or in turn', () => {
    expect(eat({ heart: 9, liver: 9, stomach: 8 }, ['x-tudo']).after.alive).toBe(true);
    for (const heart of [9, 10])
      expect(eat({ heart, liver: 9, stomach: 9 }, ['x-tudo']).losses.at(-1)).toMatchObject({ of: 'organs' });
  });

  it("H21: all boards change together, so the inviter's death spares nobody", () => {
    const match = given({
      hands: noHands(3),
      boards: { 0: { star: 9 }, 1: { star: 9 }, 2: { star: 9 } },
      served: ['pimenta', 'pizza'],
    });
    expect(ofType(match.settle(), 'SeatDied').map(({ seat }) => seat)).toEqual([0, 1, 2]);
  });

  it("H21: the dead keep this meal's points, discard their hands and take no further part", () => {
    const hands = [['salad', 'water'], ['farofa'], ['friend', 'pizza'], []];
    const match = given({ hands, boards: { 0: { points: 4, star: 9 } }, served: ['pimenta'] });
    expect(match.settle()).toContainEqual({ type: 'SeatDied', seat: 0, of: 'star', cards: ['salad', 'water'] });
    expect(match.state.discards).toEqual(['pimenta', 'salad', 'water']);
    match.expire();
    expect(match.refusal(2, bring(0))).toBe('H15 not-at-a-desk');
    match.send(2, add('pizza'));
    match.settle();
    expect(match.board(0)).toEqual(board({ points: 6, star: 10, alive: false }));
    expect(match.summary.hands[0]).toEqual([]);
  });
});
