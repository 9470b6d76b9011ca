import { rowsFor, timeScale } from './time-scale';

const steps = [
  { kind: 'move', openedAt: 0, endedAt: 30_000 },
  { kind: 'window', openedAt: 30_000, endedAt: 30_080 },
  { kind: 'window', openedAt: 30_080, endedAt: 34_080 },
];

it('gives a race of 80 ms more room than the half minute before it', () => {
  const place = timeScale(steps, 34_080);
  expect(place(30_080) - place(30_000)).toBeGreaterThan(place(30_000) - place(0));
});

it('keeps every time in order and on the lanes, however late', () => {
  const place = timeScale(steps, 900_000);
  const places = [-5, 10, 30_040, 30_080, 31_000, 40_000, 900_000].map(place);
  expect(places).toEqual([...new Set(places)].sort((a, b) => a - b));
  expect([places[0], places.at(-1)]).toEqual([0, 100]);
});

it('puts a label that would overlap on another row, and turns those at the end leftwards', () => {
  expect(rowsFor([0, 5, 30, 70, 99], 20)).toEqual([0, 1, 0, 0, 1]);
});
