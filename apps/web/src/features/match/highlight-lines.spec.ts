import { highlightLines } from './highlight-lines';

const about = (seat) => () => ({ seat });
const highlights = { winningLead: about(0), longestChain: about(0), nearestMiss: about(1) };

it.each([
  ['nobody', [], ['winningLead', 'longestChain', 'nearestMiss']],
  ['the leader', [true, false], ['longestChain', 'nearestMiss']],
  ['the runner-up', [false, true], ['winningLead', 'longestChain']],
])('tells of no lead or near win that could not count, when %s has left', (_, comesLast, kinds) => {
  expect(highlightLines(highlights, {}, comesLast).map(({ kind }) => kind)).toEqual(kinds);
});
