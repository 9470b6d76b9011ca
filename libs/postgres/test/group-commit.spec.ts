import { GroupCommit } from '../src/group-commit';

const matchesIn = (commits) => commits.map(({ matchId }) => matchId);
const appendAll = (group, matches) => matches.map((matchId) => group.append({ matchId }));

it('writes together the commits that waited, one for each match, and tells each whether it went in', async () => {
  const write = jest.fn(async (commits) => new Set(matchesIn(commits).filter((match) => match !== 'taken')));
  const answers = await Promise.all(appendAll(new GroupCommit(write), ['a', 'b', 'taken', 'b', 'c']));
  expect(write.mock.calls.map(([commits]) => matchesIn(commits))).toEqual([['a', 'b', 'taken', 'c'], ['b']]);
  expect(answers).toEqual([true, true, false, true, true]);
});

it('fails only the commit that cannot be stored', async () => {
  const write = async (commits) => {
    if (matchesIn(commits).includes('bad')) throw new Error('Out of range');
    return new Set(matchesIn(commits));
  };
  const answers = await Promise.allSettled(appendAll(new GroupCommit(write), ['a', 'b', 'bad', 'c']));
  expect(answers).toMatchObject([{ value: true }, { value: true }, { status: 'rejected' }, { value: true }]);
});

it('fails only the group whose write failed', async () => {
  const write = jest.fn(async (commits) => new Set(matchesIn(commits))).mockRejectedValueOnce(new Error('Lost'));
  const answers = await Promise.allSettled(appendAll(new GroupCommit(write), ['a', 'a']));
  expect(answers).toMatchObject([{ status: 'rejected' }, { value: true }]);
});
