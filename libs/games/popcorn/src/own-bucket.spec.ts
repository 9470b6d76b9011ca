import { draw, play } from '../test/commands';
import { copies, DRAWN, given, restOfTurn } from '../test/given';

describe('filling the bucket', () => {
  it.each([
    ['salted', 1],
    ['truffle', 2],
    ['mega-portion', 2],
    ['golden-kernel', 1],
  ])('P9: %s goes into the bucket when it resolves, for %d', (card, points) => {
    const match = given({ hands: [[card], []] });
    expect(match.send(0, play(card))).toEqual([
      { type: 'CardPlayed', seat: 0, card },
      { type: 'WindowOpened', seats: [1] },
    ]);
    expect(match.expire()).toEqual([{ type: 'BucketFilled', seat: 0, card }, ...restOfTurn()]);
    expect(match.summary).toMatchObject({
      hands: [[DRAWN], []],
      buckets: [[card], []],
      points: [points, 0],
      trash: [],
    });
  });

  it('P9: a duplicate is fine', () => {
    const match = given({ hands: [['salted'], []], buckets: [['salted']] });
    match.resolve(0, play('salted'));
    expect(match.summary.buckets[0]).toEqual(['salted', 'salted']);
  });

  it.each(['salted', 'mega-portion', 'golden-kernel'])('P9: %s needs a free slot', (card) => {
    const match = given({ hands: [[card], []], buckets: [copies(5, 'burnt-popcorn')] });
    expect(match.refusal(0, play(card))).toBe('P9 bucket-full');
  });
});

describe('toppings', () => {
  it('P10: a topping joins the flavour in the chosen slot', () => {
    const match = given({ hands: [['drizzle'], []], buckets: [['salted', 'cheese']] });
    expect(match.resolve(0, play('drizzle', { slot: 1 }))).toEqual([
      { type: 'ToppingAdded', seat: 0, card: 'drizzle', slot: 1, onto: 'cheese' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({ buckets: [['salted', 'cheese+drizzle'], []], points: [3, 0], trash: [] });
  });

  it('P10: toppings take no slot, and stack', () => {
    const burnt = copies(4, 'burnt-popcorn');
    const match = given({ hands: [['drizzle'], []], buckets: [['salted+sprinkles+drizzle', ...burnt]] });
    match.resolve(0, play('drizzle', { slot: 0 }));
    expect(match.summary.buckets[0]).toEqual(['salted+drizzle+drizzle+sprinkles', ...burnt]);
  });

  it.each(['fudge', 'mega-portion', 'golden-kernel', 'burnt-popcorn'])('P10: no topping goes on %s', (card) => {
    const match = given({ hands: [['drizzle'], []], buckets: [[card]] });
    expect(match.refusal(0, play('drizzle', { slot: 0 }))).toBe('P10 needs-flavour');
  });

  it.each([-1, 1, 5])('P10: slot %d holds nothing, whatever a rival has there', (slot) => {
    const match = given({ hands: [['drizzle'], []], buckets: [['salted'], ['salted', 'salted']] });
    expect(match.refusal(0, play('drizzle', { slot }))).toBe('P10 needs-flavour');
  });
});

describe('sweeping', () => {
  it('P15: any filled own slot may be swept, and no other', () => {
    const match = given({ hands: [['ushers-broom'], []], buckets: [['burnt-popcorn', 'salted', 'truffle-cheese']] });
    expect(match.legal(0)).toEqual([draw, ...[0, 1, 2].map((slot) => play('ushers-broom', { slot }))]);
    expect(match.refusal(0, play('ushers-broom', { slot: 3 }))).toBe('P15 empty-slot');
    expect(match.refusal(0, play('ushers-broom', { slot: -1 }))).toBe('P15 empty-slot');
  });

  it('P15, P17: the slot goes to the trash with its toppings, and then the broom does', () => {
    const match = given({ hands: [['ushers-broom'], []], buckets: [['salted+drizzle', 'cheese']] });
    expect(match.resolve(0, play('ushers-broom', { slot: 0 }))).toEqual([
      { type: 'SlotTrashed', seat: 0, slot: 0, card: 'salted', toppings: ['drizzle'] },
      { type: 'CardSpent', seat: 0, card: 'ushers-broom' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({ buckets: [['cheese'], []], trash: ['drizzle', 'salted', 'ushers-broom'] });
  });
});
