import { startServer, waitFor } from '@crumbtrail/testkit/services';
import { signIn } from '../../support/accounts';
import { autoplay } from '../../support/autoplay';
import { dealToGuests, DRAW, PASS, startMatch } from '../../support/matches';
import { guest, request } from '../../support/visitor';
import { METRICS_TOKEN, scrape, statusOf } from '../support';

export function probeTests(site) {
  it.each(['/healthz', '/livez', '/readyz'])('answers %s', async (path) => {
    expect(await statusOf(site.plain, path)).toBe(200);
  });

  it('has no metrics without the setting, and none for a caller without the token', async () => {
    const bearer = (token) => ({ authorization: `Bearer ${token}` });
    expect(await statusOf(site.plain, '/metrics', bearer(METRICS_TOKEN))).toBe(404);
    expect(await statusOf(site.server, '/metrics')).toBe(401);
    expect(await statusOf(site.server, '/metrics', bearer(`${METRICS_TOKEN}x`))).toBe(401);
  });

  it('counts requests, commands and sockets, under labels that name no match', async () => {
    const server = await startServer({
      databaseUrl: site.postgres.url,
      env: { CRUMBTRAIL_METRICS_TOKEN: METRICS_TOKEN },
    });
    const { match, mover, prompt } = await dealToGuests(server);
    const socket = await mover.connect();
    await socket.command(match, request(prompt, PASS));
    await socket.command(match, request(prompt, DRAW));
    const figures = await scrape(server);
    expect(figures).toMatchObject({
      'crumbtrail_http_request_duration_seconds_count{method="GET",route="/api/v1/matches/:id/view",status="200"}': 2,
      'crumbtrail_socket_command_duration_seconds_count{outcome="accepted"}': 1,
      'crumbtrail_socket_command_duration_seconds_count{outcome="illegal"}': 1,
      crumbtrail_socket_frames_total: 2,
      crumbtrail_sockets: 1,
      crumbtrail_database_up: 1,
      crumbtrail_draining: 0,
      crumbtrail_faults_total: 0,
      crumbtrail_outbox_backlog: 0,
      process_resident_memory_bytes: expect.any(Number),
    });
    expect(Object.keys(figures).join()).not.toContain(match);
    socket.wire.close();
    await waitFor('the socket to be counted out', async () => (await scrape(server)).crumbtrail_sockets === 0);
    await server.stop();
  });

  it('rests between two reports, however soon it is asked again', async () => {
    const begunAt = performance.now();
    for (let count = 0; count < 4; count++) await scrape(site.server);
    // Three rests of 200 ms, less what a timer may be early.
    expect(performance.now() - begunAt).toBeGreaterThan(590);
  });

  it.each(['popcorn', 'happy-hour'])('has a hard bot search in a thread at %s, and counts that', async (game) => {
    const count = async (outcome) => (await scrape(site.server))[`crumbtrail_bot_searches_total{outcome="${outcome}"}`];
    const faults = async () => (await scrape(site.server)).crumbtrail_faults_total;
    const [before, faultsBefore] = [await count('searched'), await faults()];
    const person = await guest(site.server);
    // On a busy machine a search can be late, and then the match goes on without it.
    while ((await count('searched')) === before) {
      const { matchId } = await startMatch([person], { game, bots: ['hard', 'hard'], clock: { botMs: 200 } });
      const { socket } = await autoplay(person, matchId);
      const isOver = () => socket.all('events').at(-1)?.prompt === null;
      await waitFor('a search or the end', async () => isOver() || (await count('searched')) > before);
      socket.wire.close();
      await person.call('POST', `/matches/${matchId}/leave`);
      expect(await count('broken')).toBe(0);
    }
    expect(await faults()).toBe(faultsBefore);
  });

  it('shows an admin the database, the feed, the nodes and the backlog', async () => {
    const admin = await signIn({ server: site.server, name: 'admin' });
    const { node, nodes, ...rest } = await admin.ok('GET', '/operations');
    expect(rest).toMatchObject({
      database: { kind: 'server', version: expect.stringMatching(/^\d+\.\d+$/), bytes: expect.any(Number) },
      feed: 'in-process',
      isFeedUp: true,
      outboxBacklog: 0,
    });
    expect(nodes.map(({ id }) => id)).toContain(node);
  });
}
