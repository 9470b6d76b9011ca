import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@crumbtrail/catalog';
import { cleanUp, runCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';
import { play, signed } from '../../../libs/match/test/played';

afterAll(cleanUp);

function review(record, ...flags) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'match.json'), JSON.stringify(record));
  return runCrumbtrail(['review', 'match.json', ...flags], { cwd });
}

const record = signed(play(games[0], { seats: 3, bots: 1, ranked: true, commits: 24 }));

it('prints the same JSON each time, with a decision for commands only', async () => {
  const [first, second] = await Promise.all([review(record, '--json'), review(record, '--json')]);
  expect(first).toEqual({ status: 0, stdout: second.stdout, stderr: '' });
  const { chances, decisions, silences } = JSON.parse(first.stdout);
  expect(chances[0]).toEqual({ seq: expect.any(Number), shares: Array(3).fill(expect.any(Number)) });
  const causeOf = ({ seq }) => record.commits.find((commit) => commit.seq === seq);
  for (const decision of decisions) {
    expect(causeOf(decision)).toMatchObject({ seat: decision.seat, command: decision.played });
    expect(decision).toMatchObject({ best: { type: expect.any(String) }, loss: expect.any(Number) });
  }
  expect(new Set(decisions.map(({ by }) => by))).toEqual(new Set(['person', 'bot']));
  expect(new Set(silences.map((silence) => causeOf(silence).kind))).toEqual(new Set(['expiry']));
});

it('tells each seat its costliest decisions', async () => {
  const { status, stdout } = await review(record);
  expect(status).toBe(0);
  expect(stdout).toMatch(/\nSeat 2 \(easy bot\)\n {2}Decisions: \d+\..*\n {2}From 33% to \d+%: luck /);
  expect(stdout).toMatch(/Event \d+, a mistake, cost \d+: played \{"type":.*, best \{"type":/);
});

it.each([
  ['a changed event', { ...record, events: record.events.with(2, { ...record.events[2], seat: 1 }) }, /Event 3/],
  ['another program’s file', { name: 'package' }, /not a Crumbtrail record/],
])('refuses %s, and says why', async (_, content, why) => {
  expect(await review(content, '--json')).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(why) });
});
