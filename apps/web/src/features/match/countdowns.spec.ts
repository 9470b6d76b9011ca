import { countdownsFor } from './countdowns';

it.each([
  ['a seat with little left', 0, 3000],
  ['a seat with much left', 1, 58_000],
  ['a seat that has answered', 2, 58_000],
  ['a spectator', null, 58_000],
])('counts down for %s, and drains only the banks of those who are asked', (_, viewer, msLeft) => {
  const prompt = { id: '1', deadline: 75_000, bank: { leftMs: [5000, 60_000, 40_000], from: 15_000 } };
  const { countdown, banks } = countdownsFor({ prompt, timeMs: 15_000, waiting: [0, 1] }, viewer, () => 17_000);
  expect(countdown.msLeft()).toBe(msLeft);
  expect(banks.map((bank) => bank.msLeft())).toEqual([3000, 58_000, 40_000]);
});

it('drains no bank in a window', () => {
  const prompt = { id: '1', deadline: 4000, bank: { leftMs: [5000, 60_000], from: null } };
  const { countdown, banks } = countdownsFor({ prompt, timeMs: 4000, waiting: [0, 1] }, 0, () => 1000);
  expect([countdown.msLeft(), ...banks.map((bank) => bank.msLeft())]).toEqual([3000, 5000, 60_000]);
});
