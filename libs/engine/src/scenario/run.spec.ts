import { parseScenario, ScenarioError } from './file';
import { judgeScenario, traceScenario } from './run';

const take = { type: 'take' };
const took = [{ type: 'Took' }];

/** Two seats take turns at a pile of tokens. Chance picks who starts, and an expiry takes one too. */
const countdown = {
  id: 'countdown',
  seats: { min: 2, max: 3 },
  houseCards: [{ id: 'token', count: 5 }],
  earlierHouseSets: [[{ id: 'token', count: 2 }]],
  initial: ({ cards: [token] }) => ({ left: token.count, turn: null }),
  start: (_, chance) => [{ type: 'Began', seat: chance.pick([0, 1]) }],
  parseCommand: (input) => (input?.type === 'take' ? take : null),
  legal: ({ left, turn }, seat) => (left > 0 && seat === turn ? [take] : []),
  decide: (state, seat) => (countdown.legal(state, seat).length > 0 ? took : { rule: 'C1', reason: 'not-now' }),
  expire: ({ left }) => (left > 0 ? took : []),
  evolve: ({ left, turn }, { type, seat }) =>
    type === 'Began' ? { left, turn: seat } : { left: left - 1, turn: 1 - turn },
  summary: ({ left, turn }) => ({ left, next: { turn, isOver: left === 0 } }),
};

const scenario = (steps, rest = {}) => parseScenario({ game: 'countdown', seats: 2, steps, ...rest });
const judge = (steps, rest) => judgeScenario(countdown, scenario(steps, rest));
const trace = (steps, rest) => [...traceScenario(countdown, scenario(steps, rest))];

it.each([
  [undefined, 2],
  [1, 2],
  [2, 5],
])('deals, for the house set %s, %i tokens', (houseSet, left) => {
  expect(trace([], { houseSet })[0].summary.left).toBe(left);
});

describe('judging', () => {
  it('finds nothing when every step holds, whatever the order of keys', () => {
    const steps = [
      { seat: 0, command: take, refused: true },
      { seat: 1, command: 'nonsense', refused: true },
      { expect: { left: 2 } },
      { seat: 1, command: take, refused: false },
      { expire: true },
      { expect: { next: { isOver: true, turn: 1 }, left: 0 } },
    ];
    expect(judge(steps, { chance: { picks: [1] } })).toBeNull();
  });

  it.each([
    [{ seat: 0, command: take }, `seat 0's {"type":"take"} was refused (C1: not-now)`],
    [{ seat: 1, command: {} }, "seat 1's {} was refused (malformed)"],
    [{ seat: 1, command: take, refused: true }, `seat 1's {"type":"take"} was accepted, but should be refused`],
    [{ expect: { next: { turn: 1 } } }, 'next should be {"turn":1}, but is {"turn":1,"isOver":false}'],
    [{ expect: { left: 5, lfet: null } }, 'left should be 5, but is 1; lfet should be null, but is not in the summary'],
  ])('names the first step that fails, and the difference: %j', (step, difference) => {
    expect(judge([{ expire: true }, step, { expect: { left: 99 } }])).toBe(`step 2: ${difference}`);
  });
});

describe('tracing', () => {
  it('gives the position after set-up and after each command or expiry, and judges nothing', () => {
    const steps = [{ seat: 1, command: take }, { expect: { left: 99 } }, { seat: 0, command: take, refused: true }];
    const atStart = { summary: { left: 2, next: { turn: 0, isOver: false } }, legal: [[take], []] };
    expect(trace(steps)).toEqual([
      { accepted: true, ...atStart },
      { accepted: false, ...atStart },
      { accepted: true, summary: { left: 1, next: { turn: 1, isOver: false } }, legal: [[], [take]] },
    ]);
  });

  it('after the end, refuses a command and accepts an expiry that changes nothing', () => {
    const [end, ...later] = trace([
      { expire: true },
      { expire: true },
      { seat: 0, command: take },
      { expire: true },
    ]).slice(2);
    expect(later).toEqual([{ ...end, accepted: false }, end]);
  });
});

describe.each([
  ['judging', judge],
  ['tracing', trace],
])('%s a file with an error', (_, run) => {
  it.each([
    [[], { seats: 1 }, 'countdown is for 2 to 3 seats, not 1'],
    [[], { seats: 4 }, 'countdown is for 2 to 3 seats, not 4'],
    [[{ expire: true }, { seat: 2, command: take }], {}, 'step 2 names seat 2, but seats go from 0 to 1'],
    [[{ seat: -1, command: take }], {}, 'step 1 names seat -1'],
    [[], { houseSet: 0 }, '"houseSet" goes from 1 to 2 for countdown, and is 0'],
    [[], { houseSet: 3 }, '"houseSet" goes from 1 to 2 for countdown, and is 3'],
    [[], { chance: { picks: [5] } }, 'pick 1 lists 5'],
  ])('throws for %j and %j: %s', (steps, rest, message) => {
    expect(() => run(steps, rest)).toThrow(ScenarioError);
    expect(() => run(steps, rest)).toThrow(message);
  });
});
