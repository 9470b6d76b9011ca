import { passDelayMs, tapGuardMs } from './pacing';

describe('passing for a player', () => {
  it('is at once for someone alone with bots', () => {
    expect(passDelayMs({ windowMs: null }, 1, 0.9)).toBe(0);
  });

  it.each([null, 6000])('takes a person’s time with others present, in a window of %j', (windowMs) => {
    expect([0, 0.5, 1].map((luck) => passDelayMs({ windowMs }, 2, luck))).toEqual([700, 1325, 3200]);
  });

  it.each([50, 1000, 4000])('comes well inside a window of %i ms', (windowMs) => {
    expect(passDelayMs({ windowMs }, 2, 1)).toBeCloseTo(0.7 * windowMs);
  });
});

it.each([
  [null, 350],
  [6000, 350],
  [400, 50],
])('a prompt of %j ms ignores taps for its first %i', (promptMs, settling) => {
  expect(tapGuardMs(promptMs)).toBe(settling);
});
