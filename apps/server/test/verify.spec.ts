import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { popcorn } from '@crumbtrail/popcorn';
import { cleanUp, runCrumbtrail, temporaryFolder } from '@crumbtrail/testkit/services';
import { KEY, play, seedOf, signed } from '../../../libs/match/test/played';

const record = signed(play(popcorn, { commits: 10 }));
const { events } = record;
const changed = (changes) => JSON.stringify({ ...record, ...changes });

let folder;
beforeAll(() => {
  folder = temporaryFolder();
});
afterAll(cleanUp);

const run = (...args) => runCrumbtrail(['verify', ...args], { cwd: folder });
function verify(content, ...flags) {
  writeFileSync(join(folder, 'match.json'), content);
  return run('match.json', ...flags);
}
const failure = (message) => ({ status: 1, stdout: expect.stringMatching(message), stderr: '' });

it('passes a true record, shows what a player should compare, and says that it does not know the key', async () => {
  const { status, stdout, stderr } = await verify(changed({}));
  expect([status, stderr]).toEqual([0, '']);
  for (const part of [
    'ok   match.json',
    record.commitment,
    '["nonce-0",null]',
    KEY.publicKey,
    'does not know that key',
  ])
    expect(stdout).toContain(part);
});

it('knows the key that it is given, and fails any other', async () => {
  const { status, stdout } = await verify(changed({}), '--key', ` ${KEY.publicKey.toUpperCase()}\n`);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/That is the key that you gave\.\n$/)]);
  for (const key of [seedOf(1), ''])
    expect(await verify(changed({}), '--key', key)).toEqual(failure(`^FAIL .*${KEY.publicKey}, which is not the key`));
});

it.each([
  ['a changed event', changed({ events: events.with(2, { ...events[2], seat: 1 }) }), /Event 3 \(HandDealt\) is not/],
  ['control codes', changed({ events: events.with(2, { ...events[2], type: '\u001b[2J' }) }), /Event 3 is not/],
  ['a missing end', changed({ events: events.slice(0, -1) }), `Event ${events.length} is missing`],
  ['another seed', changed({ seed: seedOf(2) }), /seed is not the one/],
  ['a change that only the signature covers', changed({ match: 'other' }), /signature does not fit/],
  ['newer rules', changed({ rulesVersion: 99 }), /newer rules.*version is 99/],
  ['half a file', changed({}).slice(0, 5000), /cut short/],
  ['another program’s file', '{"name":"package"}', /not a Crumbtrail record/],
])('fails %s, even with the right key', async (_, content, message) => {
  expect(await verify(content, '--key', KEY.publicKey)).toEqual(failure(message));
});

it('refuses a file too large to read whole', async () => {
  writeFileSync(join(folder, 'huge.json'), '');
  truncateSync(join(folder, 'huge.json'), 3 * 2 ** 30);
  expect(await run('huge.json')).toEqual(failure(/larger than 32 MiB/));
});

it.each(['missing.json', '.'])('says in one line that it cannot read %s', async (file) => {
  expect(await run(file)).toEqual({ status: 1, stdout: '', stderr: expect.stringMatching(/^Cannot read [^\n]+\n$/) });
});

it.each([[[]], [['a.json', 'b.json']], [['a.json', '--key']]])('exits 2 on %j', async (args) => {
  expect(await run(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('Usage:') });
});
