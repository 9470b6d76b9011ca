import { timeoutIn } from './timeouts';

const rules = { status: (state) => state };
const TURN = { kind: 'move', waiting: [1, 2] };
const before = { state: TURN, prompt: { id: '4', deadline: 1000 }, seq: 7, events: [{ at: 0 }], matchEvents: [] };
const move = { seq: 8, at: 1000, type: 'CardDrawn' };
const next = { events: [move], prompt: { id: '5', deadline: 2000 } };

it.each([
  ['the next prompt follows', next],
  ['it ends the match', { ...next, prompt: null }],
  ['it comes with events that were seen already', { ...next, events: [{ ...move, seq: 7, at: 0 }, move] }],
])('knows a turn that ends at its deadline for a timeout, when %s', (_, frame) => {
  expect(timeoutIn(rules, before, frame)).toEqual({ seq: 8, seats: [1, 2] });
});

it.each([
  ['a move made in time', before, { ...next, events: [{ ...move, at: 999 }] }],
  ['a window', { ...before, state: { ...TURN, kind: 'window' } }, next],
  ['an untimed turn', { ...before, prompt: { id: '4', deadline: null } }, next],
  ['one answer of several', before, { ...next, prompt: before.prompt }],
  ['a turn renewed after an outage', before, { ...next, events: [{ ...move, type: 'PromptRenewed' }] }],
  ['a move made after the clock was set back', { ...before, events: [{ at: 1000 }] }, next],
  ['a move in a turn renewed after that', { ...before, matchEvents: [{ at: 1000 }] }, next],
  ['a frame with nothing new', before, { ...next, events: [] }],
])('finds no timeout in %s', (_, known, frame) => {
  expect(timeoutIn(rules, known, frame)).toBeNull();
});
