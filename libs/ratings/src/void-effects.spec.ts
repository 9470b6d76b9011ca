import { range, seededChance } from '@crumbtrail/engine';
import { finished } from '../test/results';
import { Ledger, skillsIn, voidEffects } from './index';

const RESULTS = 120;

function historyOf(seed) {
  const chance = seededChance(seed);
  return range(RESULTS).map((number) => {
    const users = chance.shuffle('users', range(40).map(String)).slice(0, 2 + chance.pick(range(3)));
    const places = users.map((_, seat) => seat + 1);
    const leavers = chance.pick([[], [], [], [1]]);
    const match = { ...finished(users, places, { leavers }), id: `match-${number}` };
    return { match: { ...match, earlyLeavers: chance.pick([[], leavers]) }, isRated: chance.pick(range(10)) > 0 };
  });
}

function rebuild(history, voidId) {
  const ledger = new Ledger();
  const entries = history.map(({ match, isRated }) => ({
    skillsBefore: skillsIn(match, ledger.standings),
    changes: JSON.stringify(isRated && match.id !== voidId ? ledger.enter(match).map(({ change }) => change) : []),
  }));
  return { entries, skillOf: (userId) => skillsIn({ seats: [{ userId }] }, ledger.standings)[0] };
}

it.each(range(12))('from the match on, in steps, gives exactly what two whole rebuilds do (seed %i)', (seed) => {
  const history = historyOf(seed);
  const [index, voidId] = [10 * seed, `match-${10 * seed}`];
  const [kept, voided] = [rebuild(history), rebuild(history, voidId)];
  const stored = history.map((result, number) => ({ ...result, skillsBefore: kept.entries[number].skillsBefore }));

  const first = voidEffects({ voidId, results: stored.slice(index, index + 5), known: new Map() });
  const { skills, changedResults } = voidEffects({ voidId, results: stored.slice(index + 5), known: first.skills });

  for (const userId of range(40).map(String)) {
    const expected = { kept: kept.skillOf(userId), voided: voided.skillOf(userId) };
    expect(skills.get(userId) ?? { kept: expected.kept, voided: expected.kept }).toEqual(expected);
  }
  const differing = range(RESULTS).filter(
    (at) => at !== index && kept.entries[at].changes !== voided.entries[at].changes,
  );
  expect(first.changedResults + changedResults).toBe(differing.length);
});
