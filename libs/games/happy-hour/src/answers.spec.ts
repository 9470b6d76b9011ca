import { add, bora, bring, discard, salad, saladAndWater, takeWithWater, water } from '../test/commands';
import { board, given, noHands, ofType } from '../test/given';

describe('answering', () => {
  it('H8: Bora changes nothing on the table, and the last answer brings the bill', () => {
    const match = given({ hands: noHands(3), served: ['picanha'] });
    expect(match.send(1, bora)).toEqual([
      { type: 'InvitationAnswered', seat: 1, add: [] },
      { type: 'BillPresented', seats: [0, 1] },
    ]);
    expect(match.summary.table).toEqual(['picanha']);
  });

  it('H8: an answer adds dishes from the hand, and nothing else', () => {
    const match = given({ hands: [[], ['cerveja', 'farofa', 'water'], []], served: ['picanha'] });
    expect(match.refusal(1, add('pudim'))).toBe('H8 not-in-hand');
    expect(match.refusal(1, add('water'))).toBe('H8 not-a-dish');
    match.send(1, add('farofa', 'cerveja'));
    expect(match.summary).toMatchObject({ table: ['cerveja', 'farofa', 'picanha'], hands: [[], ['water'], []] });
  });

  it('H8: diners answer in the order in which they joined, each once, and the inviter never', () => {
    const match = given({ hands: [[], ['friend'], [], ['friend']], served: ['picanha'] });
    for (const [seat, answer] of [
      [1, bring(3)],
      [3, bring(2)],
      [2, bora],
    ]) {
      for (const other of [0, 1, 2, 3]) expect(match.refusal(other, bora)).toBe(other === seat ? null : 'H8 not-asked');
      match.send(seat, answer);
    }
    for (const seat of [0, 1, 2, 3]) expect(match.refusal(seat, bora)).toBe('H8 not-asked');
  });

  it('H8: every answer can come with a friend, and each is listed once', () => {
    const match = given({
      hands: [[], ['farofa', 'farofa', 'friend', 'salad', 'water'], []],
      served: ['cerveja', 'pudim'],
    });
    const answers = [bora, add('farofa'), salad, water, saladAndWater];
    expect(match.legal(1)).toEqual([...answers, ...answers.map((answer) => bring(2, answer))]);
  });
});

describe('salad and water', () => {
  it('H9: they go together, spend their cards and protect only their player', () => {
    const match = given({ hands: [[], ['salad', 'water', 'water'], []], served: ['cerveja', 'picanha'] });
    expect(match.send(1, saladAndWater).slice(1, -1)).toEqual([
      { type: 'SaladPlayed', seat: 1, card: 'salad' },
      { type: 'WaterPlayed', seat: 1, card: 'water' },
    ]);
    expect(match.summary.hands[1]).toEqual(['water']);
    match.settle();
    expect(match.summary.boards).toEqual([board({ points: 4, heart: 2, liver: 1 }), board(), board()]);
  });

  it.each([salad, water, saladAndWater])(
    'H9: salad $salad, water $water needs the cards and an empty add',
    (answer) => {
      const served = ['cerveja', 'picanha'];
      expect(given({ hands: noHands(3), served }).refusal(1, answer)).toBe('H9 not-in-hand');
      const match = given({ hands: [[], ['farofa', 'salad', 'water'], []], served });
      expect(match.refusal(1, { ...answer, add: ['farofa'] })).toBe('H9 ordering-and-refusing');
    },
  );

  it('H9: a salad covers food added later, but no drink', () => {
    const match = given({ hands: [[], ['friend', 'salad'], ['cerveja', 'picanha', 'pudim']], served: ['farofa'] });
    match.send(1, bring(2, salad));
    match.send(2, add('cerveja', 'picanha', 'pudim'));
    match.settle();
    expect(match.board(1)).toEqual(board({ points: 1, liver: 1 }));
  });

  it('H9: they protect for one meal only', () => {
    const match = given({ hands: [[], ['cerveja', 'picanha', 'salad', 'water'], []], served: ['cachaca', 'farofa'] });
    match.send(1, saladAndWater);
    match.settle();
    match.dine('cerveja', 'picanha');
    expect(match.board(1)).toEqual(board({ points: 4, heart: 2, liver: 1 }));
  });

  it('H10: a salad does not refuse pizza', () => {
    const match = given({ hands: [[], ['salad'], []], served: ['pizza', 'pimenta'] });
    match.send(1, salad);
    match.settle();
    expect(match.board(1)).toEqual(board({ points: 2, heart: 1, stomach: 1 }));
  });

  it('H10: no salad while bacon is on the table', () => {
    const match = given({ hands: [[], ['salad'], []], served: ['bacon', 'picanha'] });
    expect(match.refusal(1, salad)).toBe('H10 irresistible');
  });

  it('H10: a salad needs some food that it would refuse', () => {
    const hands = [[], ['salad'], []];
    for (const served of [['cerveja'], ['pizza'], ['cerveja', 'pizza']])
      expect(given({ hands, served }).refusal(1, salad)).toBe('H10 nothing-to-refuse');
    const bare = given({ hands: hands.with(0, ['water']) });
    bare.send(0, discard('water'));
    expect(bare.refusal(1, salad)).toBe('H10 nothing-to-refuse');
  });

  it('H10: bacon added later voids a salad, which stays spent, but leaves water alone', () => {
    const match = given({ hands: [[], ['friend', 'salad', 'water'], ['bacon']], served: ['cerveja', 'picanha'] });
    match.send(1, bring(2, saladAndWater));
    expect(match.send(2, add('bacon'))[1]).toEqual({ type: 'SaladsVoided', card: 'bacon', seats: [1] });
    match.settle();
    expect(match.board(1)).toEqual(board({ points: 4, heart: 3 }));
    expect(match.summary.hands[1]).not.toContain('salad');
  });

  it('H10: bacon tells of no voiding when nobody has played a salad', () => {
    const match = given({ hands: [[], ['bacon'], []], served: ['picanha'] });
    expect(ofType(match.send(1, add('bacon')), 'SaladsVoided')).toEqual([]);
  });

  it('H11: water refuses the drink and no food', () => {
    const match = given({ hands: [[], ['water'], []], served: ['cachaca', 'picanha'] });
    match.send(1, water);
    match.settle();
    expect(match.board(1)).toEqual(board({ points: 3, heart: 2 }));
  });

  it('H11: water needs a drink, in an answer and at the bill', () => {
    const match = given({ hands: [[], ['water'], []], served: ['picanha'] });
    expect(match.refusal(1, water)).toBe('H11 no-drink');
    match.allAgree();
    expect(match.refusal(1, takeWithWater())).toBe('H11 no-drink');
  });

  it('H11: each seat plays water once a meal', () => {
    const match = given({ hands: [['water'], ['water', 'water'], []], served: ['cerveja'] });
    match.send(1, water);
    expect(match.refusal(1, takeWithWater())).toBe('H11 water-played');
    expect(match.refusal(0, takeWithWater())).toBeNull();
  });
});
