import { PROBLEMS } from '@crumbtrail/protocol';
import { waitFor } from '@crumbtrail/testkit/services';
import { startMatch } from './matches';
import { resultOf } from './player';
import { describeInBrowser, openSite, PASSWORD, promptOf } from './site';

const MESSAGES = { 'rate-limited': 'That was a lot at once', internal: 'The server could not do that' };

const region = (page, name) => page.getByRole('region', { name, exact: true });
const retryIn = (part) => part.getByRole('button', { name: 'Try again' }).click();

/** Answers one route with an error. Returns the requests so far, and a function that lets later ones through. */
async function refuse(page, path, code) {
  const { status } = PROBLEMS[code];
  const isIt = ({ pathname }) => pathname === `/api/v1${path}`;
  const refused = [];
  await page.route(isIt, (route) => {
    refused.push(route.request());
    return route.fulfill({ status, json: { status, code } });
  });
  return { refused, mend: () => page.unroute(isIt) };
}

/** Answers a frame with an error, as the server does, until the returned function is called. */
async function refuseFrame(page, event, error) {
  let isFailing = true;
  await page.routeWebSocket(/\/ws$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) =>
      isFailing && JSON.parse(frame).event === event
        ? socket.send(JSON.stringify({ event: 'error', data: error }))
        : server.send(frame),
    );
  });
  return () => (isFailing = false);
}

describeInBrowser('A page whose load fails', () => {
  const site = openSite({ env: { CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD, CRUMBTRAIL_RANKED_MOVE_MS: '600000' } });
  let admin;
  beforeAll(async () => (admin = await site.admit('admin', (api) => api.signIn('admin', PASSWORD))));

  it.each([
    ['/players/admin/matches', 'rate-limited', '/players/admin', 'Recent matches', 'No finished match yet.'],
    ['/leaderboards/popcorn', 'internal', '/leaders/', 'Popcorn Sheep', 'Nobody is here yet.'],
    ['/measures', 'rate-limited', '/admin/', 'Verdicts and measures', 'No moderator has done'],
    ['/moderation-log', 'internal', '/admin/', 'Every look and act', 'admin listed'],
  ])('shows that %s was refused as %s, and loads it when asked again', async (path, code, address, name, loaded) => {
    const page = await site.visitAs(admin);
    const { mend } = await refuse(page, path, code);
    await page.goto(address);
    await region(page, name).getByRole('alert').getByText(MESSAGES[code]).waitFor();
    expect(await region(page, name).getByText('Loading…').count()).toBe(0);

    await mend();
    await retryIn(region(page, name));
    await region(page, name).getByText(loaded).first().waitFor();
    expect(await region(page, name).getByRole('alert').count()).toBe(0);
  });

  it('says so in place of a whole screen, and can be retried', async () => {
    const { tableId } = await startMatch([await site.addGuest('Ada')], { seats: 2 });
    const page = await site.visit();
    const { mend } = await refuse(page, `/tables/${tableId}`, 'rate-limited');
    await page.goto(`/table/${tableId}`);
    await page.getByText(MESSAGES['rate-limited']).waitFor();
    await mend();
    await retryIn(page);
    await promptOf(page).waitFor();
  });

  it('opens its socket by itself after the request for its user has failed', async () => {
    const page = await site.visit();
    await page.clock.install();
    const { mend } = await refuse(page, '/me', 'internal');
    await page.goto('/lobby/');
    await page.getByRole('alert').getByText(MESSAGES.internal).waitFor();
    await mend();
    await page.clock.fastForward(5000);
    await page.getByText('No public table is open').waitFor();
    expect(await page.getByText(MESSAGES.internal).count()).toBe(0);
  });

  it.each(['internal', 'rate-limited'])('watches a table again after the error %s', async (code) => {
    const host = await site.addGuest('Ada');
    const { id } = await host.call('/tables', { game: 'popcorn', seats: 3 });
    const page = await site.visitAs(host);
    // A rate limit refuses a frame before reading it, and so names no topic.
    const mend = await refuseFrame(page, 'watch-table', {
      code,
      topic: code === 'internal' ? `table ${id}` : undefined,
    });
    await page.goto(`/table/${id}`);
    await page.getByRole('alert').getByText(MESSAGES[code]).first().waitFor();
    await host.call(`/tables/${id}/bots`, { levels: ['easy'] });
    mend();
    await page.getByText('One seat is free').waitFor();
  });

  it('watches a match again after an error', async () => {
    const player = await site.addGuest('Ada');
    const { tableId } = await startMatch([player], { seats: 2 });
    const page = await site.visitAs(player);
    const mend = await refuseFrame(page, 'watch', { code: 'internal' });
    await page.goto(`/table/${tableId}`);
    await page.getByText(MESSAGES.internal).waitFor();
    mend();
    await promptOf(page).waitFor();
  });

  it('never shows the last filter’s disputes under another filter', async () => {
    const player = await site.addGuest('Dora');
    const { id } = await startMatch([player], { seats: 2 });
    await player.call(`/matches/${id}/disputes`, { seq: 2, text: 'A bad deal' });
    await player.api.matchRequest(id, 'leave');
    const page = await site.visitAs(admin);
    await page.goto('/moderation/');
    const queue = region(page, 'Disputes');
    await waitFor('the dispute', async () => {
      await page.getByRole('button', { name: 'Look again' }).click();
      return queue.getByText('A bad deal').isVisible();
    });

    let answer;
    await page.route(/status=upheld/, (route) => (answer = () => route.continue()));
    await queue.getByLabel('Status').selectOption('upheld');
    await waitFor('the request', () => answer);
    await queue.getByText('Loading…').waitFor();
    expect(await queue.getByRole('listitem').count()).toBe(0);
    await answer();
    await queue.getByText('No dispute is here.').waitFor();
  });

  it('says why a result has not come, and shows it when it does', async () => {
    const accounts = await Promise.all([0, 1, 2, 3].map((number) => site.addAccount(`Rival${number}`)));
    const join = ({ call }) => call('/queue', { game: 'popcorn' });
    await Promise.all(accounts.map(join));
    const tableId = await waitFor('a table', async () => (await join(accounts[0])).tableId);
    let table;
    for (const { call } of accounts) table = await call(`/tables/${tableId}/seats`, {});
    for (const { api } of accounts.slice(1)) await api.matchRequest(table.matchId, 'leave');

    const page = await site.visitAs(accounts[0]);
    const mend = await refuseFrame(page, 'watch-result', { code: 'internal', topic: `result ${table.matchId}` });
    await page.goto(`/table/${tableId}`);
    await resultOf(page).getByText(MESSAGES.internal).waitFor();
    mend();
    await resultOf(page).locator('strong').first().waitFor();
    await resultOf(page).getByText('It was hardly played').waitFor();
  });

  it('reloads every list that a change affects', async () => {
    await site.addAccount('Judith');
    const page = await site.visitAs(admin);
    await page.goto('/admin/');
    await region(page, 'Every look and act').getByRole('listitem').first().waitFor();
    await page.getByRole('button', { name: 'Manage Judith' }).click();
    await page.getByRole('radio', { name: 'Moderator' }).check();
    await page.getByRole('button', { name: 'Set the role' }).click();
    await region(page, 'Members').getByText('Moderator · since').waitFor();
    await region(page, 'Every look and act').getByText('admin made Judith a moderator').waitFor();
  });
});
