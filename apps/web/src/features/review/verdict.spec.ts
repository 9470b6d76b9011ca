import { verdictOn, weightOf } from './verdict';

const parts = (luck, decisions) => ({ fair: 0.25, luck, decisions, result: 0.25 + luck + decisions });

it.each([
  [0.5, 0.25, { main: 'luck.up', next: 'decisions.up', isDespite: false }],
  [1, -0.25, { main: 'luck.up', next: 'decisions.down', isDespite: true }],
  [0.25, -0.5, { main: 'decisions.down', next: 'luck.up', isDespite: true }],
  [-0.26, 0.01, { main: 'luck.down', next: null, isDespite: false }],
  [0.3, -0.29, null],
])('explains luck of %d and decisions of %d', (luck, decisions, verdict) => {
  expect(verdictOn(parts(luck, decisions))).toEqual(verdict);
});

it('gives each factor its share of all that moved the chance', () => {
  expect([weightOf('luck', parts(1.5, -0.5)), weightOf('decisions', parts(1.5, -0.5))]).toEqual([0.75, 0.25]);
  expect(weightOf('luck', parts(0, 0))).toBe(0);
});
