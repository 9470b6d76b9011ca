import { cleanUp, startPostgres, startServer, waitFor } from '@crumbtrail/testkit/services';
import { signIn } from '../support/accounts';
import { abandon, untilResultRecorded } from '../support/matches';
import { answers, StandIn, TOKEN } from './stand-in';
import { callingServer, openPublicTable, sit, strangers, untilCaughtUp } from './support';

const { asDiscord, hang, refuse } = answers;

describe('the webhook, on two nodes', () => {
  let postgres, discord, nodes, ada, bob;
  beforeAll(async () => {
    [postgres, discord] = await Promise.all([startPostgres(), new StandIn().start()]);
    nodes = await Promise.all(
      [0, 1].map(() => startServer({ ...callingServer(discord.url), databaseUrl: postgres.url })),
    );
  });
  beforeEach(async () => {
    await Promise.all(nodes.map((node) => node.restartIfStopped()));
    [[ada], [bob]] = await Promise.all(nodes.map((node) => strangers(node, 1)));
  });
  afterAll(() => {
    discord.stop();
    return cleanUp();
  });

  const requests = () => discord.requestsAbout(ada.name);
  const untilRequests = (count) => waitFor(`${count} requests`, () => requests().length >= count);
  const channel = async () => (await postgres.query('select * from webhook_channels'))[0];
  const untilCalled = ({ id }) =>
    waitFor('a call', async () => (await postgres.query('select from calls where table_id = $1', [id])).length > 0);

  it('posts each of many tables once, makes each edit once, and stores neither its address nor a name', async () => {
    const hosts = (await Promise.all(nodes.map((node) => strangers(node, 4)))).flat();
    const tables = await Promise.all(hosts.map((host) => openPublicTable(host, { seats: 3 })));
    for (const { id } of tables) await discord.until(id, /1 of 3/);
    await Promise.all(tables.map((table) => sit(bob, table)));
    for (const { id } of tables) await discord.until(id, /2 of 3/);
    await untilCaughtUp({ server: nodes[0], discord });
    for (const { id } of tables)
      expect(discord.requestsAbout(id).map(({ method }) => method)).toEqual(['POST', 'PATCH']);

    for (const table of ['webhook_channels', 'webhook_messages', 'calls'])
      expect(JSON.stringify(await postgres.query(`select * from ${table}`))).not.toMatch(
        new RegExp(`${TOKEN}|${bob.name}`),
      );
  });

  it('holds both back for a 429, and for a limit that is spent', async () => {
    const spent = (response, carryOut) =>
      asDiscord(response.setHeader('x-ratelimit-remaining', '0').setHeader('x-ratelimit-reset-after', '0.7'), carryOut);
    discord.script(ada.name, refuse(429, { retry_after: 0.7 }), spent);
    const table = await openPublicTable(ada);
    await untilRequests(2);
    await sit(bob, table);
    await discord.until(ada.name, /playing/);
    for (const request of requests().slice(0, 2))
      expect(discord.requests[discord.requests.indexOf(request) + 1].at - request.at).toBeGreaterThanOrEqual(700);
  });

  it('lets play go on while a post hangs, and after a kill posts the result but not the call again', async () => {
    discord.script(ada.name, hang);
    const table = await openPublicTable(ada);
    await untilRequests(1);
    const { matchId } = await sit(bob, table);
    await abandon([ada, bob], matchId);
    await untilResultRecorded(ada, matchId);
    await Promise.all(nodes.map((node) => node.kill()));
    await postgres.query('update webhook_channels set leased_until = 0');
    await nodes[0].restart();
    await discord.until(matchId, /Replay/);
    expect(requests().filter(({ body }) => body.content.includes('looking'))).toHaveLength(1);
  });

  it('stops at once while an edit hangs, and the other node edits the same message', async () => {
    discord.script(ada.name, asDiscord, hang);
    const table = await openPublicTable(ada, { seats: 3 });
    await untilRequests(1);
    await sit(bob, table);
    await untilRequests(2);
    const { leased_by: holder } = await channel();
    const admin = await signIn({ server: nodes[0], name: 'admin' });
    const { process } = nodes[(await admin.ok('GET', '/operations')).node === holder ? 0 : 1];
    expect(await process.end('SIGTERM')).toBe(0);
    await untilRequests(3);
    expect(process.stderr).not.toContain('ETIMEDOUT');
    expect(requests().map(({ method }) => method)).toEqual(['POST', 'PATCH', 'PATCH']);
  });

  it('asks no more of a webhook that is gone, until a node restarts', async () => {
    discord.script(ada.name, refuse(404, { code: 10015 }));
    await openPublicTable(ada);
    await waitFor('the refusal', async () => Number((await channel())?.refused_at) > 0);
    const before = discord.requests.length;
    for (let count = 0; count < 3; count++) await untilCalled(await openPublicTable(bob));
    expect(discord.requests).toHaveLength(before);
    const logs = nodes.map(({ process }) => process.stderr).join('');
    expect(logs).toContain('The webhook refused (404, code 10015)');
    expect(logs).not.toContain(TOKEN);
    await nodes[1].restart();
    await discord.until(ada.name, /looking/);
  });

  it('ends the call of a table that everybody has deserted', async () => {
    const { id } = await openPublicTable(ada);
    await discord.until(id, /looking/);
    await waitFor('the call to end', async () => {
      // Repeated, since a node may yet note that the host was there.
      await postgres.query('update table_seats set taken_at = 1 where table_id = $1', [id]);
      return /is over/.test(discord.messagesAbout(id)[0].versions.at(-1));
    });
    expect(discord.messagesAbout(id)).toHaveLength(1);
  });
});
