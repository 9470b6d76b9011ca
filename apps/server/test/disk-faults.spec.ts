import { cleanUp, runCrumbtrail, startServer, waitFor } from '@crumbtrail/testkit/services';
import { METRICS_TOKEN, scrape, statusOf, untilReady } from './operations/support';
import { NO_LIMITS } from './support/databases';
import { faultyDisk } from './support/disk';
import { dealToGuests, DRAW } from './support/matches';
import { preloadScript } from './support/preloads';
import { expectProblem, request } from './support/visitor';

describe('a server whose disk fails', () => {
  const disk = faultyDisk();
  const acknowledged = [];
  let server;

  async function nextMove() {
    await server.restartIfStopped();
    const { match, mover, prompt } = await dealToGuests(server);
    const draw = request(prompt, DRAW);
    return async () => {
      const answer = await mover.send(match, draw);
      if (answer.status === 200) acknowledged.push({ match, mover, events: await mover.events(match) });
      return answer;
    };
  }

  beforeAll(async () => {
    const env = { ...NO_LIMITS.env, ...disk.options.env, CRUMBTRAIL_METRICS_TOKEN: METRICS_TOKEN };
    server = await startServer({
      env,
      preload: [...disk.options.preload, preloadScript('short-stop')],
      isClusterMade: true,
    });
  });
  afterEach(() => disk.mend());
  afterAll(cleanUp);

  it('is not ready while only new files find no room', async () => {
    await server.restartIfStopped();
    disk.fail({ calls: ['write'], under: '/base/pgsql_tmp', code: 'ENOSPC' });
    await untilReady(server, 503);
    expect(await statusOf(server, '/healthz')).toBe(200);
    expect(await scrape(server)).toMatchObject({ crumbtrail_database_up: 0 });
    disk.mend();
    await untilReady(server);
  });

  it('refuses moves while the disk is full, says why, and takes them once there is room', async () => {
    const [before, during] = [await nextMove(), await nextMove()];
    expect((await before()).status).toBe(200);
    disk.fail({ calls: ['write'], code: 'ENOSPC' });
    expectProblem(await during(), 503, 'unavailable');
    await untilReady(server, 503);
    await waitFor('a reopening to fail', () =>
      /Trying to reopen.*postmaster.pid.*No space/.test(server.process.stderr),
    );

    disk.mend();
    await untilReady(server);
    expect((await during()).status).toBe(200);
  });

  it('acknowledges nothing that it could not sync, exits with the reason, and has every acknowledged move after a restart', async () => {
    expect((await (await nextMove())()).status).toBe(200);
    const move = await nextMove();
    disk.fail({ calls: ['fsync'], code: 'EPERM' });
    expect((await move().catch(() => null))?.status).not.toBe(200);
    expect(await server.process.ended()).toBe(1);
    expect(server.process.stderr).toMatch(/cannot go on: the disk failed to sync \(EPERM/);

    disk.mend();
    await server.restart();
    for (const { match, mover, events } of acknowledged) expect(await mover.events(match)).toEqual(events);
  });

  it('stops on a signal though the disk never answers', async () => {
    const move = await nextMove();
    disk.fail({ calls: ['write'], code: 'hang' });
    const unanswered = move().catch(() => null);
    await disk.untilStruck();
    const status = await server.process.end('SIGTERM');
    await unanswered;
    // On Windows a signal kills a process outright.
    if (process.platform === 'win32') return;
    expect(status).toBe(1);
    expect(server.process.stderr).toMatch(/Still not stopped after 20 s, so ending now.\n$/);
  });

  it('ends another command with the reason, and no stack', async () => {
    await server.kill();
    disk.fail({ calls: ['write'], under: '/pg_wal', code: 'EIO' });
    const { status, stderr } = await runCrumbtrail(['rebuild-ratings', '--data', server.dataFolder], disk.options);
    expect(status).toBe(1);
    expect(stderr).toMatch(/Cannot open the database in .*: could not write .*I\/O error.*\n$/);
  });
});
