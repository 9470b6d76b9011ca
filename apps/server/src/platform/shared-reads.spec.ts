import { SharedReads } from './shared-reads';

it('gives all who ask during a read the next one, even if the first fails', async () => {
  let count = 0;
  const reads = new SharedReads((key) => (++count === 1 ? Promise.reject('down') : Promise.resolve(key + count)));
  const answers = await Promise.allSettled(['a', 'a', 'b', 'a'].map((key) => reads.read(key)));
  expect(answers.map(({ value, reason }) => value ?? reason)).toEqual(['down', 'a3', 'b2', 'a3']);
  expect(await reads.read('a')).toBe('a4');
});
