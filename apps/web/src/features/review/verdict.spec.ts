import { FACTORS, verdictOn, weightOf } from './verdict';

it('weighs the factors against each other, even if none moved anything', () => {
  const weights = (parts) => FACTORS.map((factor) => weightOf(factor, parts));
  expect(weights({ luck: 1, own: -1.25, rivals: 0.25 })).toEqual([0.4, 0.5, 0.1]);
  expect(weights({ luck: 0, own: 0, rivals: 0 })).toEqual([0, 0, 0]);
});

it.each([
  ['a lucky win', { luck: 0.72, own: -0.01, rivals: 0.04 }, { main: 'luck.up', next: null, isDespite: false }],
  [
    'a win that was given',
    { luck: 0.3, own: -0.05, rivals: 0.5 },
    { main: 'rivals.up', next: 'luck.up', isDespite: false },
  ],
  ['a win thrown away', { luck: 0.3, own: -0.6, rivals: 0.05 }, { main: 'own.down', next: 'luck.up', isDespite: true }],
  // The largest part worked against this result, so it cannot be what brought it about.
  ['a loss', { luck: -0.35, own: -0.3, rivals: 0.4 }, { main: 'luck.down', next: 'rivals.up', isDespite: true }],
  ['an even end', { luck: 0.2, own: -0.18, rivals: 0 }, null],
])('names the causes of %s', (_, parts, verdict) => {
  expect(verdictOn({ ...parts, fair: 0.25, result: 0.25 + parts.luck + parts.own + parts.rivals })).toEqual(verdict);
});
