import { setImmediate as nextTurn } from 'node:timers/promises';
import { readByKey } from './read-by-key';

let statements, read;

beforeEach(() => {
  jest.spyOn(performance, 'now').mockReturnValue(0);
  statements = [];
  const query = (_text, [keys]) =>
    new Promise((resolve, fail) => {
      const number = statements.length;
      statements.push({ keys, fail, answer: () => resolve(keys.map((key) => ({ rows: [key + number] }))) });
    });
  read = readByKey({ query }, '');
});

afterEach(() => jest.restoreAllMocks());

it('answers those who ask during a statement with the next one, even for the same key', async () => {
  const reads = Promise.all(['a', 'a', '\0', 'b'].map(read));
  statements[0].answer();
  await nextTurn();
  statements[1].answer();
  expect(await reads).toEqual([['a0'], ['a1'], [], ['b1']]);
  expect(statements.map(({ keys }) => keys)).toEqual([['a'], ['a', 'b']]);
});

it('fails all who wait when a statement fails, and then reads again', async () => {
  const reads = Promise.allSettled(['a', 'b'].map(read));
  statements[0].fail(new Error('Down'));
  expect((await reads).map(({ reason }) => reason.message)).toEqual(['Down', 'Down']);
  const later = read('c');
  statements[1].answer();
  expect(await later).toEqual(['c1']);
});

it('does not leave readers behind a statement that hangs', async () => {
  const [, early] = ['a', 'b'].map(read);
  performance.now.mockReturnValue(1000);
  const late = read('c');
  statements[1].answer();
  expect([await early, await late]).toEqual([['b1'], ['c1']]);
});
