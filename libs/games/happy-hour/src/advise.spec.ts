import { distinct, range, seededChance } from '@crumbtrail/engine';
import { add, bora, bring, discard, redraw, salad, serve, take, takeWithWater } from '../test/commands';
import { copies, DEAD, given, noHands } from '../test/given';
import { advise } from './advise';

/** The bot's choice from its own view, which must not hang on how it breaks ties. */
function advice(match, seat) {
  const choices = range(8).map((seed) => JSON.stringify(advise(match.view(seat), seat, seededChance(seed))));
  expect(distinct(choices)).toHaveLength(1);
  return JSON.parse(choices[0]);
}

function atTheBill(meal) {
  const match = given({ hands: noHands(3), ...meal });
  match.allAgree();
  return match;
}

/** The bar closes after this meal. */
const closingTime = { deck: ['farofa'] };

describe('the bot at the bill', () => {
  it('takes the pill that saves its life, and keeps its points', () => {
    const match = atTheBill({ served: ['picanha'], boards: { 0: { heart: 10, star: 8, pills: 1 } } });
    expect(advice(match, 0)).toEqual(take('buscazia'));
  });

  it('purges when nothing else saves it', () => {
    expect(advice(atTheBill({ served: ['pimenta'], boards: { 0: { star: 9 } } }), 0)).toEqual(take('vomitol'));
  });

  it('drinks water when the cure would kill it too', () => {
    const boards = { 0: { liver: 10, stomach: 10, star: 9 } };
    const match = atTheBill({ hands: [['water'], [], []], served: ['cerveja'], boards });
    expect(advice(match, 0)).toEqual(takeWithWater());
  });

  it('spends nothing on a light meal, early or late', () => {
    for (const when of [{}, closingTime]) {
      const match = atTheBill({ hands: [['water'], [], []], served: ['cerveja', 'pastel'], ...when });
      expect(advice(match, 0)).toEqual(take());
    }
  });
});

describe('the bot ordering', () => {
  it('refuses a fatal meal with its salad', () => {
    const match = given({ hands: [[], ['salad'], []], served: ['pimenta'], boards: { 1: { star: 9, pills: 0 } } });
    expect(advice(match, 1)).toEqual(salad);
  });

  it('serves the dish that it can survive', () => {
    const match = given({ hands: [['feijoada', 'vinagrete'], [], []], boards: { 0: { star: 9, pills: 0 } } });
    expect(advice(match, 0)).toEqual(serve('vinagrete'));
  });

  it('finishes off a leader who has no pill left', () => {
    const boards = { 0: { points: 30, star: 9, pills: 0 }, 1: { points: 20 }, 2: DEAD };
    expect(advice(given({ hands: [[], ['pimenta'], []], served: ['cerveja'], boards }), 1)).toEqual(add('pimenta'));
  });

  it('brings the leader to a meal that will kill it, and not a straggler', () => {
    const frail = { star: 9, pills: 0 };
    const boards = { 1: { points: 20 }, 2: { ...frail, points: 5 }, 3: { ...frail, points: 30 } };
    const match = given({ hands: [[], ['friend'], [], []], served: ['pimenta'], boards, ...closingTime });
    expect(advice(match, 1)).toEqual(bring(3));
  });

  it('does not share the last meal with the leader whom it would overtake', () => {
    const boards = { 1: { points: 20 }, 2: { points: 22 } };
    const match = given({ hands: [[], ['friend'], []], served: ['picanha'], boards, ...closingTime });
    expect(advice(match, 1)).toEqual(bora);
  });

  it('spares itself while far ahead in a long evening, and eats to catch up at closing time', () => {
    const worn = { heart: 6, liver: 10, stomach: 6, star: 4, pills: 0 };
    const meal = { hands: [copies(6, 'farofa'), ['cachaca'], copies(6, 'farofa')], served: ['vinagrete'] };
    expect(advice(given({ ...meal, boards: { 1: { ...worn, points: 30 } } }), 1)).toEqual(bora);
    const behind = given({ ...meal, boards: { 1: { ...worn, points: 30 }, 2: { points: 33 } }, ...closingTime });
    expect(advice(behind, 1)).toEqual(add('cachaca'));
  });
});

describe('the bot discarding', () => {
  it('gives up a friend before a salad or water', () => {
    expect(advice(given({ hands: [['friend', 'salad', 'water'], [], []] }), 0)).toEqual(discard('friend'));
  });

  it('redraws what would hit a lost organ', () => {
    const match = given({
      hands: [['cachaca', 'picanha', 'water'], [], []],
      served: ['cerveja'],
      boards: { 0: { liver: 9 } },
    });
    match.settle();
    expect(advice(match, 0)).toEqual(redraw('cachaca'));
  });
});
