import { readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { runCrumbtrail, temporaryFolder, waitFor } from '@crumbtrail/testkit/services';
import { restartTests } from './recovery/restarts';
import { NO_LIMITS, useServer } from './support/databases';
import { dealToGuests, DRAW } from './support/matches';
import { preloadScript } from './support/preloads';
import { request } from './support/visitor';

describe('a server on the embedded database', () => {
  const gate = temporaryFolder();
  const site = useServer('embedded', {
    env: { ...NO_LIMITS.env, FSYNC_GATE: gate },
    preload: [preloadScript('gate-fsync')],
  });

  it('neither acknowledges nor shows a command until its write-ahead log is synced to disk', async () => {
    const { match, mover, prompt, seq } = await dealToGuests(site.server);
    const socket = await mover.connect();
    await socket.watch(match, { after: seq });
    const wal = join(site.server.dataFolder, 'postgres/pg_wal');
    const walFiles = readdirSync(wal).map((name) => `inode-${statSync(join(wal, name)).ino}`);

    writeFileSync(join(gate, 'closed'), '');
    try {
      socket.send('command', { match, ...request(prompt, DRAW) });
      const syncing = () => readdirSync(gate).some((name) => walFiles.includes(name));
      await waitFor('a sync of the log, or an answer', () => syncing() || socket.all('ack').length > 0);
      // Time enough for an answer that did not wait.
      await sleep(200);
      await socket.flush();
      expect(socket.frames.map(({ event }) => event)).toEqual(['events', 'pong']);
    } finally {
      rmSync(join(gate, 'closed'));
    }
    expect((await socket.next('ack')).data.seq).toBeGreaterThan(seq);
  });

  it('refuses a second process on its folder, clearly, and carries on', async () => {
    const { dataFolder } = site.server;
    const second = await runCrumbtrail(['serve', '--port', '0', '--data', dataFolder]);
    expect(second.status).toBe(1);
    expect(second.stderr).toContain(`Another Crumbtrail is using ${dataFolder}.`);
    expect(second.stderr).not.toMatch(/^\s+at /m);
    expect((await fetch(`${site.server.origin}/healthz`)).status).toBe(200);
  });

  restartTests(site);
});
