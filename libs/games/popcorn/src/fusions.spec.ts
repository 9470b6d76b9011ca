import { cardBook } from '@crumbtrail/engine';
import { counter, defend, draw, fuse, pass, play, veto } from '../test/commands';
import { copies, DRAWN, given, restOfTurn } from '../test/given';
import { firstSet } from './house-sets';

const recipeOf = (fusion) => cardBook(firstSet).get(fusion).recipe;
const onMenu = (match, fusion) => match.summary.menu.filter((id) => id === fusion).length;

/** Seat 0 makes the fusion against seat 1. Gives the match, and the events between the fusion's own and move 2. */
function fired(fusion, { hands = [[], []], rivalBucket = [], ...luck } = {}) {
  const match = given({ hands, buckets: [recipeOf(fusion), rivalBucket], ...luck });
  const events = match.resolve(0, fuse(fusion, [0, 1], 1));
  expect(events[0]).toEqual({ type: 'FusionCompleted', seat: 0, card: fusion, slots: [0, 1] });
  expect(events.slice(-3)).toEqual(restOfTurn());
  return { match, power: events.slice(1, -3) };
}

describe('making a fusion', () => {
  it('P18: it leaves the menu when declared, and replaces its two slots, toppings and all, when it resolves', () => {
    const match = given({ hands: [[], []], buckets: [['chocolate+drizzle', 'truffle', 'caramel']] });
    expect(match.send(0, fuse('fudge', [0, 2], 1))).toEqual([
      { type: 'FusionDeclared', seat: 0, card: 'fudge', slots: [0, 2], target: 1 },
      { type: 'WindowOpened', seats: [1] },
    ]);
    expect(onMenu(match, 'fudge')).toBe(1);
    expect(match.summary).toMatchObject({ buckets: [['chocolate+drizzle', 'truffle', 'caramel'], []], trash: [] });
    match.expire();
    expect(match.summary).toMatchObject({
      buckets: [['truffle', 'fudge'], []],
      trash: ['caramel', 'chocolate', 'drizzle'],
      points: [5, 0],
    });
  });

  it('P18: either order of the slots is the same command, and legal lists each pair once, ascending', () => {
    const match = given({ hands: [[], []], buckets: [['cheese', 'chilli', 'cheese']] });
    expect(match.legal(0)).toEqual([draw, fuse('nacho', [0, 1], 1), fuse('nacho', [1, 2], 1)]);
    expect(match.send(0, fuse('nacho', [2, 1], 1))[0].slots).toEqual([1, 2]);
  });

  it('P18: it is allowed with a full bucket', () => {
    const match = given({ hands: [[], []], buckets: [['cheese', 'chilli', ...copies(3, 'burnt-popcorn')]] });
    match.resolve(0, fuse('nacho', [0, 1], 1));
    expect(match.summary.buckets[0]).toEqual([...copies(3, 'burnt-popcorn'), 'nacho']);
  });

  it('P18: it needs a copy on the menu', () => {
    const match = given({ hands: [[], []], buckets: [['cheese', 'chilli'], ['nacho']], trash: ['nacho'] });
    expect(match.refusal(0, fuse('nacho', [0, 1], 1))).toBe('P18 not-on-menu');
    expect(match.refusal(0, fuse('salted', [0, 1], 1))).toBe('P18 not-on-menu');
  });

  it.each([
    [0, 0],
    [0, 2],
    [0, 3],
    [1, 4],
    [-1, 1],
  ])('P18: slots %d and %d do not hold the recipe', (...slots) => {
    const match = given({ hands: [['chilli'], []], buckets: [['cheese', 'chilli', 'cheese', 'salted']] });
    expect(match.refusal(0, fuse('nacho', slots, 1))).toBe('P18 wrong-recipe');
  });
});

describe("a fusion's power", () => {
  it('P19: the target is any rival, whatever they have', () => {
    const match = given({ hands: [[], [], []], buckets: [['cheese', 'chilli']] });
    expect(match.legal(0)).toEqual([draw, fuse('nacho', [0, 1], 1), fuse('nacho', [0, 1], 2)]);
    for (const target of [0, 3, -1]) expect(match.refusal(0, fuse('nacho', [0, 1], target))).toBe('P19 not-a-rival');
  });

  it('P19: the target is left out for scatter, and for no other power', () => {
    const match = given({ hands: [[], []], buckets: [['cheese', 'chilli', 'chocolate']] });
    expect(match.refusal(0, fuse('aztec-fire', [1, 2]))).toBeNull();
    expect(match.refusal(0, fuse('aztec-fire', [1, 2], 1))).toBe('P19 wrong-fields');
    expect(match.refusal(0, fuse('nacho', [0, 1]))).toBe('P19 wrong-fields');
  });

  it('P19: it is no attack, so a defence does not answer it', () => {
    const match = given({ hands: [[], ['butter-smear']], buckets: [['cheese', 'chilli'], ['salted']] });
    match.send(0, fuse('nacho', [0, 1], 1));
    expect(match.refusal(1, defend('butter-smear'))).toBe('P25 not-attacked');
  });

  it.each(['salted-caramel', 'nacho', 'truffle-cheese', 'cinema-classic'])(
    'P19: %s with nothing to affect does nothing, and still goes into the bucket',
    (fusion) => {
      const { match, power } = fired(fusion);
      expect(power).toEqual([{ type: 'EffectFizzled', seat: 0, card: fusion }]);
      expect(match.summary.buckets).toEqual([[fusion], []]);
      expect(match.luckUsed).toEqual([]);
    },
  );

  it('P19 steal: as P13', () => {
    const { match, power } = fired('salted-caramel', { hands: [[], ['butter', 'truffle']], picks: ['truffle'] });
    expect(power).toEqual([{ type: 'CardStolen', seat: 0, from: 1, card: 'truffle' }]);
    expect(match.summary.hands).toEqual([[DRAWN, 'truffle'], ['butter']]);
  });

  it('P19 spill: as P12, and only once', () => {
    const { match, power } = fired('nacho', { rivalBucket: ['truffle', 'salted+drizzle'] });
    expect(power).toEqual([{ type: 'SlotTrashed', seat: 1, slot: 1, card: 'salted', toppings: ['drizzle'] }]);
    match.send(1, draw);
    match.send(0, draw);
    expect(match.summary.buckets).toEqual([['nacho'], ['truffle']]);
  });

  it("P19 stall: the target's next move 1 can only be a draw, which they still send", () => {
    const { match, power } = fired('fudge', { hands: [[], ['salted']], rivalBucket: ['cheese', 'chilli'] });
    expect(power).toEqual([{ type: 'SeatStalled', seat: 1 }]);
    expect(match.legal(1)).toEqual([draw]);
    expect(match.refusal(1, play('salted'))).toBe('P19 stalled');
    expect(match.refusal(1, fuse('nacho', [0, 1], 0))).toBe('P19 stalled');
  });

  it('P19 stall: two count as one, and a stalled seat may still react', () => {
    const match = given({ hands: [[], [], ['salted', 'hands-off']], buckets: [recipeOf('fudge'), recipeOf('fudge')] });
    match.resolve(0, fuse('fudge', [0, 1], 2));
    match.send(1, fuse('fudge', [0, 1], 2));
    expect(match.legal(2)).toEqual([pass, veto()]);
    match.expire();
    expect(match.legal(2)).toEqual([draw]);
    for (const seat of [2, 0, 1]) match.send(seat, draw);
    expect(match.refusal(2, play('salted'))).toBeNull();
  });

  it("P19 scatter: each rival with cards loses one by chance, starting from the player's left", () => {
    const match = given({
      hands: [['butter', 'cheese'], [], ['golden-kernel'], ['salted', 'truffle']],
      buckets: [[], [], recipeOf('aztec-fire')],
      turn: 2,
      picks: ['truffle', 'butter'],
    });
    expect(match.resolve(2, fuse('aztec-fire', [0, 1]))).toEqual([
      { type: 'FusionCompleted', seat: 2, card: 'aztec-fire', slots: [0, 1] },
      { type: 'CardScattered', seat: 3, card: 'truffle' },
      { type: 'CardScattered', seat: 0, card: 'butter' },
      ...restOfTurn(2),
    ]);
    expect(match.luckUsed).toEqual([{ pick: ['salted', 'truffle'] }, { pick: ['butter', 'cheese'] }]);
    expect(match.summary).toMatchObject({
      hands: [['cheese'], [], [DRAWN, 'golden-kernel'], ['salted']],
      trash: ['butter', 'chilli', 'chocolate', 'truffle'],
    });
  });

  it('P19 peek: the player sees the hand as it is once the reactions are over, and not before', () => {
    const match = given({ hands: [['oh-come-on'], ['hands-off', 'salted']], buckets: [recipeOf('truffle-cheese')] });
    match.send(0, fuse('truffle-cheese', [0, 1], 1));
    match.send(1, veto());
    match.send(0, counter());
    expect(JSON.stringify(match.events)).not.toContain('salted');
    expect(match.expire()[1]).toEqual({ type: 'HandPeeked', seat: 0, target: 1, cards: ['salted'] });
    expect(match.summary.hands).toEqual([[DRAWN], ['salted']]);
  });

  it('P19 swap: the two seats exchange hands, before move 2', () => {
    const { match, power } = fired('truffle-butter', { hands: [['salted'], ['cheese', 'hands-off']] });
    const [gave, got] = [
      { count: 1, cards: ['salted'] },
      { count: 2, cards: ['cheese', 'hands-off'] },
    ];
    expect(power).toEqual([{ type: 'HandsSwapped', seat: 0, target: 1, gave, got }]);
    expect(match.summary.hands).toEqual([['cheese', DRAWN, 'hands-off'], ['salted']]);
  });

  it('P19 swap: an empty hand is exchanged like any other', () => {
    const { match } = fired('truffle-butter', { hands: [['salted'], []] });
    expect(match.summary.hands).toEqual([[DRAWN], ['salted']]);
  });

  it("P19 bounce: the target's last card of kind flavour returns to their hand, and its toppings are trashed", () => {
    const rivalBucket = ['chilli', 'cheese+drizzle', 'golden-kernel', 'fudge', 'burnt-popcorn'];
    const { match, power } = fired('cinema-classic', { rivalBucket });
    expect(power).toEqual([{ type: 'FlavourBounced', seat: 1, slot: 1, card: 'cheese', toppings: ['drizzle'] }]);
    expect(match.summary).toMatchObject({
      hands: [[DRAWN], ['cheese']],
      buckets: [['cinema-classic'], rivalBucket.toSpliced(1, 1)],
      trash: ['butter', 'drizzle', 'salted'],
    });
  });
});
