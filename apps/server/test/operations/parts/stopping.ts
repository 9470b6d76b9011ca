import { Connection, createApi, loadMatch, MatchFollower } from '@crumbtrail/client';
import { waitFor } from '@crumbtrail/testkit/services';
import { WebSocket } from 'ws';
import { dealToGuests, DRAW } from '../../support/matches';
import { refusedUpgrade } from '../../support/socket';
import { expectProblem, request } from '../../support/visitor';
import { scrape, statusOf, untilReady } from '../support';

export function stoppingTests(site) {
  it('a draining node answers what is in flight, and then sends our client to another', async () => {
    const [bySocket, byHttp] = [await dealToGuests(site.server), await dealToGuests(site.server)];
    const { match, mover, rivals, prompt } = bySocket;
    const socket = await mover.at(site.plain).connect();
    await socket.watch(match);

    const { token, credentials } = rivals[0].person;
    let node = site.plain;
    const connection = new Connection(
      () => new WebSocket(`ws://127.0.0.1:${node.port}/api/v1/ws`, { headers: credentials }),
    );
    try {
      const loaded = await loadMatch(createApi({ origin: site.server.origin, token }), match);
      const follower = new MatchFollower(connection, loaded, () => undefined);
      await waitFor('the first events', () => follower.snapshot.isLive);
      node = site.server;

      await site.sql.query('begin; lock table commits in exclusive mode');
      const answer = byHttp.mover.at(site.plain).send(byHttp.match, request(byHttp.prompt, DRAW));
      const waiting = "select from pg_locks where relation = 'commits'::regclass and not granted";
      await waitFor('a commit to wait', async () => (await site.sql.query(waiting)).rowCount > 0);
      socket.send('command', { match, ...request(prompt, DRAW) });
      await socket.flush();

      const ended = site.plain.process.end('SIGTERM');
      await waitFor('the drain', async () => (await statusOf(site.plain, '/readyz')) === 503);
      socket.send('command', { match, id: 'late', prompt, command: DRAW });
      const [liveness, upgrade] = await Promise.all([
        statusOf(site.plain, '/livez'),
        refusedUpgrade(site.plain),
        socket.flush(),
      ]);
      await site.sql.query('commit');

      expect(liveness).toBe(200);
      expectProblem(upgrade, 503, 'unavailable');
      expect((await answer).status).toBe(200);
      expect(await socket.closed()).toBe(1012);
      expect(socket.all('refused')).toMatchObject([{ id: 'late', code: 'unavailable' }]);
      const [{ seq }] = socket.all('ack');
      expect(await ended).toBe(0);
      await waitFor('the move to reach the follower', () => follower.snapshot.seq === seq);
      expect(await follower.send(DRAW, follower.snapshot.prompt.id)).toHaveProperty('seq');
    } finally {
      connection.close();
    }
  });

  it('without its database a node is alive but not ready, and says so without the password', async () => {
    await site.postgres.crash();
    expect(await statusOf(site.server, '/readyz')).toBe(503);
    expect(await statusOf(site.server, '/livez')).toBe(200);
    expect(await scrape(site.server)).toMatchObject({ crumbtrail_database_up: 0 });
    await waitFor('the warning', () => site.server.process.stderr.includes('"The database is not answering'));
    expect(site.server.process.stderr).not.toContain(site.databasePassword);
    await site.postgres.restart();
    await untilReady(site.server);
  });
}
