import { inPoints, verdictOn } from './verdict';

it('rounds the parts so that they still add up, and none to minus zero', () => {
  const parts = { fair: 1 / 6, own: -0.004, rivals: 0.126, luck: 0.7113, result: 1 };
  expect(inPoints(parts)).toEqual({ fair: 17, own: 0, rivals: 13, luck: 70, result: 100 });
});

it.each([
  ['a lucky win', { luck: 72, own: -1, rivals: 4 }, { main: 'luck.up', next: null, isDespite: false }],
  ['a win that was given', { luck: 30, own: -5, rivals: 50 }, { main: 'rivals.up', next: 'luck.up', isDespite: false }],
  ['a win thrown away', { luck: 30, own: -60, rivals: 5 }, { main: 'own.down', next: 'luck.up', isDespite: true }],
  // The largest part worked against this result, so it cannot be what brought it about.
  ['a loss', { luck: -35, own: -30, rivals: 40 }, { main: 'luck.down', next: 'rivals.up', isDespite: true }],
  ['an even end', { luck: 20, own: -18, rivals: 0 }, null],
])('names the causes of %s', (_, parts, verdict) => {
  expect(verdictOn({ ...parts, fair: 25, result: 25 + parts.luck + parts.own + parts.rivals })).toEqual(verdict);
});
