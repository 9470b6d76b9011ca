import { costliest, resultParts, turningPoints } from './summary';

const chancesOf = (...firsts) => firsts.map((share, index) => ({ seq: 10 * index, shares: [share, 1 - share] }));
const decision = (seq, seat, loss, by = 'person') => ({ seq, seat, loss, by });

it('marks the three largest swings in order, and no small one', () => {
  expect(turningPoints(chancesOf(0.5, 0.75, 0.25, 0.3, 0.5, 1))).toEqual([
    { fromSeq: 0, seq: 10, seat: 0, before: 0.5, after: 0.75 },
    { fromSeq: 10, seq: 20, seat: 1, before: 0.25, after: 0.75 },
    { fromSeq: 40, seq: 50, seat: 0, before: 0.5, after: 1 },
  ]);
  expect(turningPoints(chancesOf(0.5, 0.6, 0.5))).toEqual([]);
});

it('lists a seat’s three costliest decisions, without a stand-in’s or a negligible one', () => {
  const seqs = (...decisions) => costliest(decisions, 0).map(({ seq }) => seq);
  const own = [0.1, 0.3, 0.05, 0.2].map((loss, seq) => decision(seq, 0, loss));
  expect(seqs(...own, decision(8, 1, 0.9), decision(9, 0, 0.9, 'bot'))).toEqual([1, 3, 0]);
  expect(seqs(decision(1, 0, 0.001), decision(9, 0, 0.9, 'bot'))).toEqual([]);
  expect(seqs(decision(9, 0, 0.9, 'bot'))).toEqual([9]);
});

it('splits a result into luck and decisions', () => {
  expect(resultParts(chancesOf(0.4, 1), [0.75, -0.75], 0)).toEqual({
    fair: 0.5,
    luck: 0.75,
    decisions: -0.25,
    result: 1,
  });
});
