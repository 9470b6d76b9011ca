import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SESSION_ENDED } from '@crumbtrail/protocol';
import { runCrumbtrail, spawnCrumbtrail, startServer, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { account, PASSWORD, signIn, trySignIn } from './support/accounts';
import { autoplay, expectCanBeFinished, playToTheEnd } from './support/autoplay';
import { NO_LIMITS, useServer } from './support/databases';
import { dealToGuests, expectNoGaps, openWindow } from './support/matches';
import { CHEAP_HASHES, preloadScript } from './support/preloads';
import { downloadRecord, expectRecordVerifies } from './support/records';
import { guest, request, Visitor } from './support/visitor';

const LAST_BACKUP = 'the last backup';

const failedWith = (words) => ({ status: 1, stdout: '', stderr: expect.stringContaining(words) });

describe('the commands, on an embedded site that is running', () => {
  const syncGate = temporaryFolder();
  const site = useServer('embedded', {
    env: { ...NO_LIMITS.env, FSYNC_GATE: syncGate },
    preload: [...CHEAP_HASHES.preload, preloadScript('gate-fsync')],
  });
  const run = (...args) => runCrumbtrail([...args, '--data', site.server.dataFolder]);
  const hasCopy = () => existsSync(join(site.server.dataFolder, 'backup-in-progress'));
  beforeEach(() => site.server.restartIfStopped());

  /** A backup over an older one, which has copied the tables and stalls until `goOn` is called. */
  async function stalledBackup() {
    const [folder, gate] = [temporaryFolder(), join(temporaryFolder(), 'gate')];
    const file = join(folder, 'site.backup');
    writeFileSync(file, LAST_BACKUP);
    const child = spawnCrumbtrail(['backup', file, '--data', site.server.dataFolder], {
      env: { COPY_GATE: gate },
      preload: [preloadScript('gate-copy')],
    });
    await waitFor('the backup to reach the gate', () => existsSync(gate));
    const written = () => readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    return { child, file, written, goOn: () => rmSync(gate) };
  }

  it('backup takes one snapshot amid play, which restores, plays on and verifies', async () => {
    const { server } = site;
    const [ended, chain] = [await dealToGuests(server), await openWindow(server, 3)];
    const [key] = (await ended.mover.ok('GET', '/keys')).keys;
    const { child, file, goOn } = await stalledBackup();

    // All this is acknowledged while the command stalls, and reaches the backup only through the log.
    const [{ person: vetoer, veto }] = chain.rivals;
    const vetoed = request(chain.window.id, veto);
    const { body: vetoAnswer } = await vetoer.send(chain.match, vetoed);
    await playToTheEnd(ended.people, ended.match);
    const record = await downloadRecord(ended.mover, ended.match);
    const busy = await Promise.all([1, 2, 3, 4].map(() => dealToGuests(server, 4)));
    const players = await Promise.all(
      busy.flatMap(({ people, match }) => people.map((person) => autoplay(person, match))),
    );
    await waitFor('40 acknowledgements', () => players.flatMap(({ acknowledged }) => acknowledged).length >= 40);
    const acknowledgedBefore = players.map(({ acknowledged }) => [...acknowledged]);
    goOn();
    expect([await child.ended(), child.stderr]).toEqual([0, expect.stringContaining('Wrote')]);
    expect([statSync(file).mode & 0o777, hasCopy()]).toEqual([0o600, false]);

    const data = join(temporaryFolder(), 'a long name '.repeat(10));
    expect(await runCrumbtrail(['restore', file, '--data', data])).toMatchObject({ status: 0 });
    const restored = await startServer({ ...CHEAP_HASHES, ...NO_LIMITS, args: ['--data', data] });
    expect(await downloadRecord(ended.mover.at(restored), ended.match)).toBe(record);
    expect(await vetoer.at(restored).send(chain.match, vetoed)).toMatchObject({ status: 200, body: vetoAnswer });
    for (const [index, { person, match }] of players.entries()) {
      const events = await person.at(restored).events(match);
      expectNoGaps(events);
      expect((await person.events(match)).slice(0, events.length)).toEqual(events);
      expect(events.length).toBeGreaterThanOrEqual(acknowledgedBefore[index].at(-1)?.seq ?? 1);
    }
    const people = chain.people.map((person) => person.at(restored));
    await expectCanBeFinished(people, chain.match);
    await expectRecordVerifies(await downloadRecord(people[0], chain.match), key);

    // With two sites on the machine, a command reaches the one on its folder, however long that path is.
    await account(restored, 'Twin');
    expect(await run('reset-password', 'Twin')).toEqual(failedWith('No account is named "Twin"'));
    expect(await runCrumbtrail(['reset-password', 'Twin', '--data', data])).toMatchObject({ status: 0 });
    await restored.stop();
  }, 180_000);

  it.each([
    ['Ctrl-C', 'it was interrupted', ({ child }) => process.kill(child.pid, 'SIGINT')],
    ['a site that stops', 'the site stopped meanwhile', () => site.server.process.end('SIGTERM')],
  ])('backup leaves the last backup, and nothing else, after %s', async (_trouble, words, cause) => {
    const backup = await stalledBackup();
    await cause(backup);
    backup.goOn();
    expect([await backup.child.ended(), backup.child.stderr]).toEqual([1, expect.stringContaining(words)]);
    expect([backup.written(), hasCopy()]).toEqual([[LAST_BACKUP], false]);
  });

  it('work after both were killed, but not until the site has started, which clears the copy away', async () => {
    const { server } = site;
    await account(server, 'Cleo');
    const { child, written } = await stalledBackup();
    await Promise.all([child.end('SIGKILL'), server.kill()]);
    expect([written(), hasCopy()]).toEqual([[LAST_BACKUP], true]);

    writeFileSync(join(syncGate, 'closed'), '');
    const started = server.restart();
    try {
      await waitFor('the database to begin its recovery', () => readdirSync(syncGate).length > 1);
      expect(await run('backup', join(temporaryFolder(), 'site.backup'))).toEqual(failedWith('is starting'));
    } finally {
      rmSync(join(syncGate, 'closed'));
      await started;
    }
    await waitFor('the copy to go', () => !hasCopy());
    expect(await run('reset-password', 'Cleo')).toMatchObject({ status: 0 });
  });

  it('reset-password gives a new password, and ends the old one, the recovery code, the sessions and the sockets', async () => {
    const { server } = site;
    const [bea, other] = [await account(server, 'Bea'), await guest(server)];
    const [socket, otherSocket] = [await bea.connect(), await other.connect()];
    const { status, stdout } = await run('reset-password', 'BEA');
    expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringMatching(/^\w{24}\n$/) });

    expect(await socket.closed()).toBe(SESSION_ENDED);
    await otherSocket.flush();
    const recovery = { name: 'Bea', code: bea.recoveryCode, password: PASSWORD };
    expect((await new Visitor(server).call('POST', '/recoveries', recovery)).status).toBe(401);
    expect((await trySignIn(server, 'Bea')).status).toBe(401);
    expect((await bea.call('GET', '/me')).status).toBe(401);
    expect((await signIn({ server, name: 'Bea' }, stdout.trim())).id).toBe(bea.id);
    expect(server.process.stderr).toContain('The password of "Bea" was reset');
    expect(server.process.stderr).not.toContain(stdout.trim());
  });

  it('need the key in the data folder, which only its owner can read', async () => {
    const dan = await account(site.server, 'Dan');
    const file = join(site.server.dataFolder, 'command-key');
    const key = readFileSync(file);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    try {
      writeFileSync(file, 'a guess');
      expect(await run('reset-password', 'Dan')).toEqual(failedWith('that is not its key'));
    } finally {
      writeFileSync(file, key);
    }
    expect((await dan.call('GET', '/me')).status).toBe(200);
  });

  it.each([
    [['restore', 'site.backup'], 'restore needs it stopped'],
    [['rebuild-ratings'], 'rebuild-ratings needs it stopped'],
    [['backup', '.'], 'that is not a plain file'],
    [['reset-password', 'x'.repeat(5000)], 'the request is too long'],
  ])('refuse clearly (%#)', async (args, words) => expect(await run(...args)).toEqual(failedWith(words)));
});
