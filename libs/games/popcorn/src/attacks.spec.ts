import { play } from '../test/commands';
import { copies, DRAWN, given, restOfTurn } from '../test/given';

describe('attacks', () => {
  it("P11: burnt popcorn goes last into the rival's bucket, for no points", () => {
    const match = given({ hands: [['burnt-popcorn'], [], []], buckets: [[], [], ['salted']] });
    expect(match.resolve(0, play('burnt-popcorn', { target: 2 }))).toEqual([
      { type: 'BucketFilled', seat: 2, card: 'burnt-popcorn' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({
      buckets: [[], [], ['salted', 'burnt-popcorn']],
      points: [0, 0, 1],
      trash: [],
    });
  });

  it('P11: the rival needs a free slot', () => {
    const match = given({
      hands: [['burnt-popcorn'], [], []],
      buckets: [[], copies(5, 'salted'), copies(4, 'cheese')],
    });
    expect(match.refusal(0, play('burnt-popcorn', { target: 1 }))).toBe('P11 rival-bucket-full');
    expect(match.refusal(0, play('burnt-popcorn', { target: 2 }))).toBeNull();
  });

  it("P12, P17: a spill trashes the rival's last slot with its toppings, and then itself", () => {
    const match = given({ hands: [['seat-kick'], []], buckets: [[], ['truffle', 'salted+drizzle']] });
    expect(match.resolve(0, play('seat-kick', { target: 1 }))).toEqual([
      { type: 'SlotTrashed', seat: 1, slot: 1, card: 'salted', toppings: ['drizzle'] },
      { type: 'CardSpent', seat: 0, card: 'seat-kick' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({ buckets: [[], ['truffle']], trash: ['drizzle', 'salted', 'seat-kick'] });
  });

  it.each(['fudge', 'burnt-popcorn'])('P12: the last slot goes even when it holds %s', (card) => {
    const match = given({ hands: [['seat-kick'], []], buckets: [[], ['salted', card]] });
    match.resolve(0, play('seat-kick', { target: 1 }));
    expect(match.summary).toMatchObject({ buckets: [[], ['salted']], trash: [card, 'seat-kick'] });
  });

  it("P12: the rival's bucket must not be empty", () => {
    const match = given({ hands: [['seat-kick'], []], buckets: [['salted']] });
    expect(match.refusal(0, play('seat-kick', { target: 1 }))).toBe('P12 rival-bucket-empty');
  });

  it("P13: a steal takes the card that chance picks, among every copy in the rival's hand", () => {
    const match = given({ hands: [['sticky-fingers'], ['salted', 'salted', 'truffle']], picks: ['truffle'] });
    expect(match.resolve(0, play('sticky-fingers', { target: 1 }))).toEqual([
      { type: 'CardStolen', seat: 0, from: 1, card: 'truffle' },
      { type: 'CardSpent', seat: 0, card: 'sticky-fingers' },
      ...restOfTurn(),
    ]);
    expect(match.luckUsed).toEqual([{ pick: ['salted', 'salted', 'truffle'] }]);
    expect(match.summary.hands).toEqual([[DRAWN, 'truffle'], copies(2, 'salted')]);
  });

  it('P13: a hand of one card still uses a pick', () => {
    const match = given({ hands: [['sticky-fingers'], ['salted']] });
    match.resolve(0, play('sticky-fingers', { target: 1 }));
    expect(match.luckUsed).toEqual([{ pick: ['salted'] }]);
  });

  it("P13: the rival's hand must not be empty", () => {
    const match = given({ hands: [['sticky-fingers'], []] });
    expect(match.refusal(0, play('sticky-fingers', { target: 1 }))).toBe('P13 rival-hand-empty');
  });

  it.each([
    ['P11', 'burnt-popcorn'],
    ['P12', 'seat-kick'],
    ['P13', 'sticky-fingers'],
  ])('%s: %s is aimed at a rival, never at oneself or at a seat that is not there', (rule, card) => {
    const match = given({ hands: [[card, 'salted'], ['salted']], buckets: [['cheese'], ['cheese']] });
    for (const target of [0, -1, 2]) expect(match.refusal(0, play(card, { target }))).toBe(`${rule} not-a-rival`);
  });
});
