import { FetchPace } from './fetch-pace';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

it('holds a fetch back once for all its partitions, and not for 30 s after a wanted commit', () => {
  const pace = new FetchPace();
  const waitAfter = (ms) => {
    jest.advanceTimersByTime(ms);
    return pace.waitMs;
  };
  const waitAtFetchAfter = (ms) => {
    jest.advanceTimersByTime(ms);
    pace.noteFetch();
    return pace.waitMs;
  };
  expect([waitAtFetchAfter(0), waitAfter(30), waitAfter(170)]).toEqual([200, 170, 0]);
  pace.noteWantedCommit();
  expect([waitAtFetchAfter(0), waitAtFetchAfter(29_000), waitAtFetchAfter(1000)]).toEqual([0, 0, 200]);
});
