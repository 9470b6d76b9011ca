import { range, seededWords } from '@crumbtrail/engine';
import { proportion, Ratio } from './estimates';

it('gives Wilson’s interval, which has a width even with no hits', () => {
  expect(proportion(50, 100)).toEqual({ value: 0.5, low: expect.closeTo(0.4038, 4), high: expect.closeTo(0.5962, 4) });
  expect(proportion(0, 10)).toEqual({ value: 0, low: expect.closeTo(0, 9), high: expect.closeTo(0.2775, 4) });
});

it('gives no ratio from a handful of samples', () => {
  const ratio = new Ratio();
  for (const top of range(29)) ratio.add(top);
  expect(ratio.estimate()).toBeNull();
});

it('covers the true ratio about 19 times in 20', () => {
  const word = seededWords(1);
  const covering = range(1000).filter(() => {
    const ratio = new Ratio();
    for (const weight of range(200).map(() => 1 + (word() % 5))) ratio.add(word() % 4 === 0 ? weight : 0, weight);
    const { low, high } = ratio.estimate();
    return low < 0.25 && 0.25 < high;
  });
  expect(covering.length).toBeGreaterThan(925);
  expect(covering.length).toBeLessThan(970);
});
