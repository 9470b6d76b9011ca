import { range, seededChance } from '@crumbtrail/engine';
import { teamingIn } from './teaming';

const treatment = (favour, counts = {}) => ({ gain: favour / 10, favour, counts, moments: [] });
/** The pair sit in seats 0 and 1, and each list is the favour to the partner and then to the two others. */
const shared = ([first, ...firstOthers], [second, ...secondOthers]) => [
  { seat: 0, conduct: [0, first, ...firstOthers].map((favour) => treatment(favour)) },
  { seat: 1, conduct: [second, 0, ...secondOthers].map((favour) => treatment(favour)) },
];
const [KIND, COLD, FAULTLESS] = [
  [2, -1, -1],
  [-2, 1, 1],
  [0, 0, 0],
];
const repeated = (count, one, other) => teamingIn(range(count).map(() => shared(one, other)));

it.each([
  ['two who always favour each other', 20, KIND, KIND, 'suspect', Math.sqrt(80)],
  ['one who always favours the other', 20, KIND, FAULTLESS, 'suspect', Math.sqrt(40)],
  ['more matches, which do not raise the score', 50, KIND, KIND, 'suspect', Math.sqrt(80)],
  ['nine matches, however plain', 9, KIND, KIND, 'too-few', 6],
  ['two who are hard on each other', 20, COLD, COLD, 'ordinary', -Math.sqrt(80)],
  ['two who never slip', 20, FAULTLESS, FAULTLESS, 'ordinary', 0],
  ['no match', 0, KIND, KIND, 'too-few', 0],
])('scores %s', (_, count, one, other, finding, score) => {
  expect(repeated(count, one, other)).toMatchObject({ finding, score: expect.closeTo(score) });
});

it('is not swayed by one match, however great the favour', () => {
  const matches = range(19).map((index) => (index % 2 ? shared(KIND, COLD) : shared(COLD, KIND)));
  expect(teamingIn([...matches, shared([200, -100, -100], [200, -100, -100])]).score).toBeLessThan(2);
});

it('calls a pair unclear who mostly, but not always, favour each other', () => {
  const matches = range(20).map((index) => (index < 13 ? shared(KIND, KIND) : shared(COLD, COLD)));
  expect(teamingIn(matches).finding).toBe('unclear');
});

it('flags under 1% of pairs whose favours fall at random', () => {
  const chance = seededChance(1);
  const any = () => chance.shuffle('rivals', [3, -1, -2]);
  const findings = range(500).map(() => teamingIn(range(20).map(() => shared(any(), any()))).finding);
  expect(findings.filter((finding) => finding === 'suspect').length).toBeLessThan(5);
});

it('sets each count beside the same count for everyone else', () => {
  const rescued = (taken, chances) => treatment(taken, { rescue: { taken, chances } });
  const match = [
    { seat: 2, conduct: [rescued(0, 4), rescued(1, 6), treatment(0), rescued(3, 4)] },
    { seat: 3, conduct: range(4).map((rival) => (rival === 0 ? rescued(0, 1) : treatment(0))) },
  ];
  expect(teamingIn([match, match]).comparisons).toEqual([
    {
      gain: { partner: 0.3, others: 0.05 },
      counts: [{ act: 'rescue', partner: { taken: 6, chances: 8 }, others: { taken: 2, chances: 20 } }],
    },
    {
      gain: { partner: 0, others: 0 },
      counts: [{ act: 'rescue', partner: { taken: 0, chances: 0 }, others: { taken: 0, chances: 2 } }],
    },
  ]);
});
