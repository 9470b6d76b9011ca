import { counter, defend, draw, fuse, pass, play, veto } from '../test/commands';
import { copies, DRAWN, given, restOfTurn } from '../test/given';

const burn = (target) => play('burnt-popcorn', { target });

describe('what can be vetoed', () => {
  it.each([
    play('salted'),
    play('mega-portion'),
    play('drizzle', { slot: 0 }),
    burn(1),
    play('seat-kick', { target: 1 }),
    play('sticky-fingers', { target: 1 }),
    play('dig-the-popper'),
    play('ushers-broom', { slot: 0 }),
    play('backstage-pass', { take: 'truffle' }),
  ])('P20, P24: a bystander stops $card, which is trashed with the veto and has no effect', (move) => {
    const buckets = [['cheese'], ['butter'], []];
    const match = given({ hands: [[move.card], ['caramel'], ['hands-off']], buckets, trash: ['truffle'] });
    match.send(0, move);
    expect(match.resolve(2, veto())).toEqual([
      { type: 'MoveStopped', seat: 0, card: move.card, veto: 'hands-off' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({
      hands: [[DRAWN], ['caramel'], []],
      buckets,
      trash: [move.card, 'hands-off', 'truffle'].sort(),
    });
  });

  it('P20: a draw opens no window', () => {
    const match = given({ hands: [[], ['hands-off']] });
    match.send(0, draw);
    expect(match.status).toMatchObject({ kind: 'move', waiting: [1] });
    expect(match.refusal(1, veto())).toBe('P20 no-window');
  });
});

describe('windows', () => {
  it('P21: one waits on every seat but the player, whatever they hold', () => {
    const match = given({ hands: [[], ['salted', 'hands-off'], ['hands-off'], ['cheese']], turn: 1 });
    match.send(1, play('salted'));
    expect(match.status).toMatchObject({ kind: 'window', waiting: [0, 2, 3] });
    expect([0, 1, 2, 3].map((seat) => match.legal(seat))).toEqual([[pass], [], [pass, veto()], [pass]]);
    expect(match.refusal(1, pass)).toBe('P21 not-asked');
  });

  it('P21: a pass takes a seat out of this window, and the last pass closes it', () => {
    const match = given({ hands: [['salted'], [], ['hands-off']] });
    match.send(0, play('salted'));
    const { number } = match.status;
    expect(match.send(2, pass)).toEqual([{ type: 'SeatPassed', seat: 2 }]);
    expect(match.status).toEqual({ kind: 'window', number, waiting: [1] });
    expect(match.refusal(2, pass)).toBe('P21 not-asked');
    expect(match.refusal(2, veto())).toBe('P21 not-asked');
    expect(match.send(1, pass)).toEqual([
      { type: 'SeatPassed', seat: 1 },
      { type: 'BucketFilled', seat: 0, card: 'salted' },
      ...restOfTurn(),
    ]);
  });

  it('P21: the first reaction ends it, and a fresh one asks even those who had passed', () => {
    const match = given({ hands: [['salted'], [], ['hands-off'], []] });
    match.send(0, play('salted'));
    const { number } = match.status;
    match.send(1, pass);
    expect(match.send(2, veto())).toEqual([
      { type: 'VetoThrown', seat: 2, card: 'hands-off' },
      { type: 'WindowOpened', seats: [0, 1, 3] },
    ]);
    expect(match.status.number).toBe(number + 1);
  });

  it('P21: an attack with a new target gets a fresh one, which asks its player only if they are the target', () => {
    const match = given({ hands: [['burnt-popcorn'], ['butter-smear'], ['butter-smear']] });
    match.send(0, burn(1));
    match.resolve(1, defend('butter-smear'));
    expect(match.summary.waiting).toEqual([1, 2]);
    match.resolve(2, defend('butter-smear'));
    expect(match.summary.waiting).toEqual([0, 1, 2]);
  });
});

describe('vetoes', () => {
  it.each(['hands-off', 'not-in-this-cinema'])("P22: %s answers another seat's move or defence", (card) => {
    const match = given({ hands: [['burnt-popcorn', card], ['butter-smear', card], [card]] });
    match.send(0, burn(1));
    expect([0, 1, 2].map((seat) => match.refusal(seat, veto(card)))).toEqual(['P21 not-asked', null, null]);
    match.send(1, defend('butter-smear'));
    expect([0, 1, 2].map((seat) => match.refusal(seat, veto(card)))).toEqual([null, 'P21 not-asked', null]);
  });

  it.each(['hands-off', 'not-in-this-cinema'])('P22: no veto of either kind answers %s', (card) => {
    const match = given({ hands: [['salted', 'hands-off', 'not-in-this-cinema'], [card]] });
    match.send(0, play('salted'));
    match.send(1, veto(card));
    expect(match.refusal(0, veto('hands-off'))).toBe('P22 veto-on-veto');
    expect(match.refusal(0, veto('not-in-this-cinema'))).toBe('P22 veto-on-veto');
  });

  it('P22: a seat cannot veto its own attack, even when it comes back at them', () => {
    const match = given({ hands: [['burnt-popcorn', 'hands-off'], ['butter-smear']] });
    match.send(0, burn(1));
    match.resolve(1, defend('butter-smear'));
    expect(match.refusal(0, veto())).toBe('P22 own-card');
  });

  it.each([
    ['P22', veto],
    ['P23', counter],
    ['P25', defend],
  ])('%s: the card must be held, and of the right kind', (rule, react) => {
    const match = given({ hands: [['burnt-popcorn'], ['salted']] });
    match.send(0, burn(1));
    expect(match.refusal(1, react('hands-off'))).toBe(`${rule} not-in-hand`);
    expect(match.refusal(1, react('salted'))).toBe(`${rule} wrong-kind`);
  });

  it('P24: a stopped fusion is trashed for good, and its flavours stay with their toppings', () => {
    const buckets = [['cheese+drizzle', 'chilli'], ['salted']];
    const match = given({ hands: [[], ['hands-off']], buckets });
    match.send(0, fuse('nacho', [0, 1], 1));
    expect(match.resolve(1, veto())).toEqual([
      { type: 'MoveStopped', seat: 0, card: 'nacho', veto: 'hands-off' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({ buckets, trash: ['hands-off', 'nacho'] });
    expect(match.summary.menu).toHaveLength(13);
  });

  it('P24: after a stopped defence the attack gets a fresh window, in which it can be defended again', () => {
    const match = given({ hands: [['burnt-popcorn', 'hands-off'], ['butter-smear', 'butter-extinguisher'], []] });
    match.send(0, burn(1));
    match.send(1, defend('butter-smear'));
    expect(match.resolve(0, veto())).toEqual([
      { type: 'DefenceStopped', seat: 1, card: 'butter-smear', veto: 'hands-off' },
      { type: 'WindowOpened', seats: [1, 2] },
    ]);
    expect(match.summary.trash).toEqual(['butter-smear', 'hands-off']);
    expect(match.legal(1)).toEqual([pass, defend('butter-extinguisher')]);
    expect(match.expire()[0]).toEqual({ type: 'BucketFilled', seat: 1, card: 'burnt-popcorn' });
  });
});

describe('counters', () => {
  it.each([
    ['hands-off', 'oh-come-on', 'yes-in-this-one'],
    ['not-in-this-cinema', 'yes-in-this-one', 'oh-come-on'],
  ])('P23: %s is answered by %s, and not by %s', (thrown, right, wrong) => {
    const match = given({ hands: [['salted', right, wrong], [thrown]] });
    match.send(0, play('salted'));
    match.send(1, veto(thrown));
    expect(match.legal(0)).toEqual([pass, counter(right)]);
    expect(match.refusal(0, counter(wrong))).toBe('P23 wrong-counter');
  });

  it('P23: anyone may counter but the seat that threw the veto, and both cards are trashed at once', () => {
    const match = given({ hands: [['salted'], ['hands-off', 'oh-come-on'], ['oh-come-on']] });
    match.send(0, play('salted'));
    match.send(1, veto());
    expect(match.refusal(1, counter())).toBe('P21 not-asked');
    expect(match.send(2, counter())).toEqual([
      { type: 'VetoCountered', seat: 2, card: 'oh-come-on', veto: 'hands-off' },
      { type: 'WindowOpened', seats: [1, 2] },
    ]);
    expect(match.summary.trash).toEqual(['hands-off', 'oh-come-on']);
  });

  it('P23: a counter answers neither a move nor a counter', () => {
    const match = given({
      hands: [
        ['salted', 'oh-come-on'],
        ['hands-off', 'oh-come-on'],
      ],
    });
    match.send(0, play('salted'));
    expect(match.refusal(1, counter())).toBe('P23 no-veto');
    match.send(1, veto());
    match.send(0, counter());
    expect(match.refusal(1, counter())).toBe('P23 no-veto');
  });

  it('P23: vetoing starts anew on the card below, any number of times', () => {
    const match = given({ hands: [['salted', ...copies(3, 'oh-come-on')], copies(4, 'hands-off')] });
    match.send(0, play('salted'));
    for (let round = 0; round < 3; round++) {
      match.send(1, veto());
      match.send(0, counter());
    }
    expect(match.resolve(1, veto())[0]).toEqual({ type: 'MoveStopped', seat: 0, card: 'salted', veto: 'hands-off' });
  });

  it('P23: a rescued defence is the top card again, and resolves', () => {
    const match = given({ hands: [['burnt-popcorn', 'hands-off'], ['butter-extinguisher', 'oh-come-on'], []] });
    match.send(0, burn(1));
    match.send(1, defend('butter-extinguisher'));
    match.send(0, veto());
    expect(match.send(1, counter()).at(-1)).toEqual({ type: 'WindowOpened', seats: [0, 2] });
    expect(match.expire()[0].type).toBe('AttackExtinguished');
  });
});

describe('defences', () => {
  const smear = defend('butter-smear');

  it("P25: only the current target defends, and only while the attack is the stack's top", () => {
    const match = given({ hands: [['burnt-popcorn'], copies(2, 'butter-smear'), ['butter-smear', 'hands-off']] });
    match.send(0, burn(1));
    expect(match.refusal(2, smear)).toBe('P25 not-attacked');
    match.resolve(1, smear);
    expect(match.refusal(1, smear)).toBe('P25 not-attacked');
    expect(match.refusal(2, smear)).toBeNull();
  });

  it('P25: no defence answers an attack that lies under a veto', () => {
    const match = given({ hands: [['burnt-popcorn'], ['butter-smear'], ['hands-off']] });
    match.send(0, burn(1));
    match.send(2, veto());
    expect(match.refusal(1, smear)).toBe('P25 not-attacked');
  });

  it('P25: extinguishing trashes the defence and the burn, and the attacker goes on to move 2', () => {
    const match = given({ hands: [['burnt-popcorn'], ['butter-extinguisher']] });
    match.send(0, burn(1));
    expect(match.send(1, defend('butter-extinguisher'))).toEqual([
      { type: 'DefenceRaised', seat: 1, card: 'butter-extinguisher' },
      { type: 'WindowOpened', seats: [0] },
    ]);
    expect(match.expire()).toEqual([
      { type: 'AttackExtinguished', seat: 1, card: 'butter-extinguisher', attack: 'burnt-popcorn' },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({ buckets: [[], []], trash: ['burnt-popcorn', 'butter-extinguisher'] });
  });

  it.each(['seat-kick', 'sticky-fingers'])('P25: %s cannot be extinguished', (attack) => {
    const match = given({ hands: [[attack], ['butter-extinguisher']], buckets: [[], ['salted']] });
    match.send(0, play(attack, { target: 1 }));
    expect(match.refusal(1, defend('butter-extinguisher'))).toBe('P25 not-burning');
  });

  it.each([
    ['burnt-popcorn', { type: 'BucketFilled', seat: 3, card: 'burnt-popcorn' }],
    ['seat-kick', { type: 'SlotTrashed', seat: 3, slot: 0, card: 'cheese', toppings: [] }],
    ['sticky-fingers', { type: 'CardStolen', seat: 0, from: 3, card: 'truffle' }],
  ])("P25: a deflected %s goes to the defender's left neighbour", (attack, hit) => {
    const match = given({
      hands: [[attack], [], ['butter-smear'], ['truffle']],
      buckets: [[], [], ['salted'], ['cheese']],
    });
    match.send(0, play(attack, { target: 2 }));
    expect(match.resolve(2, smear)).toEqual([
      { type: 'AttackDeflected', seat: 2, card: 'butter-smear', target: 3 },
      { type: 'WindowOpened', seats: [1, 2, 3] },
    ]);
    expect(match.summary.trash).toEqual(['butter-smear']);
    expect(match.expire()[0]).toEqual(hit);
  });

  it('P26: a deflected attack can hit its own player', () => {
    const match = given({ hands: [['burnt-popcorn'], ['butter-smear']] });
    match.send(0, burn(1));
    match.resolve(1, smear);
    match.expire();
    expect(match.summary.buckets).toEqual([['burnt-popcorn'], []]);
  });

  it('P26: it can be deflected again, by its own player too', () => {
    const match = given({ hands: [['burnt-popcorn', 'butter-smear'], ['butter-smear']] });
    match.send(0, burn(1));
    match.resolve(1, smear);
    match.resolve(0, smear);
    match.expire();
    expect(match.summary.buckets).toEqual([[], ['burnt-popcorn']]);
  });

  it.each([
    ['a full bucket', 'burnt-popcorn', [copies(5, 'cheese')]],
    ['an empty bucket', 'seat-kick', [[]]],
    ['an empty hand', 'sticky-fingers', [[]]],
    ['its own player, as a steal', 'sticky-fingers', []],
  ])('P26: one that ends on %s is trashed with no effect, and uses no pick', (_, attack, thirdBucket) => {
    const buckets = [[], ['salted'], ...thirdBucket];
    const match = given({ hands: [[attack, 'truffle'], ['butter-smear'], ...thirdBucket.map(() => [])], buckets });
    match.send(0, play(attack, { target: 1 }));
    match.resolve(1, smear);
    expect(match.expire()).toEqual([
      { type: 'EffectFizzled', seat: 0, card: attack },
      { type: 'CardSpent', seat: 0, card: attack },
      ...restOfTurn(),
    ]);
    expect(match.summary).toMatchObject({ buckets, trash: [attack, 'butter-smear'].sort() });
    expect(match.luckUsed).toEqual([]);
  });
});
