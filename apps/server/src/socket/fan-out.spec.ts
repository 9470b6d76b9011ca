import { range } from '@crumbtrail/engine';
import { FanOut } from './fan-out';

it('lets other work in while it goes through a crowd, and keeps the order', async () => {
  const fanOut = new FanOut();
  const done = [];
  for (const index of range(1000)) fanOut.add(() => done.push(index));
  expect(done).toEqual([]);

  await new Promise(setImmediate);
  expect(done.length).toBeLessThan(50);

  await fanOut.turn();
  expect(done).toEqual(range(1000));
});

it('runs a waiting task once however often it is added, and again if it is added afterwards', async () => {
  const fanOut = new FanOut();
  const task = jest.fn();
  for (const runs of [1, 2]) {
    fanOut.add(task);
    fanOut.add(task);
    await fanOut.turn();
    expect(task).toHaveBeenCalledTimes(runs);
  }
});
