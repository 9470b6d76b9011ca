import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { games } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { holdRequests } from './browser';
import { startMatch } from './matches';
import { playStep } from './player';
import { describeInBrowser, openSite, promptOf } from './site';

const MAX_SCRIPT_BYTES = 220_000;
const ROOT = join(__dirname, '../../..');

/** Runs in the page: the bytes that came over the wire for every script so far, and for the page with its inline ones. */
function scriptBytes() {
  return [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
    .filter(({ name, entryType }) => entryType === 'navigation' || name.endsWith('.js'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}

/** Text that gives a game away: in its rules, its house cards, its pictures, and its table's English and translation. */
function tracesOf({ id, houseCards }) {
  const picture = { popcorn: 'hiking-boot', 'happy-hour': 'healthicons:liver-alt' }[id];
  const event = { popcorn: 'VetoThrown', 'happy-hour': 'BillPaid' }[id];
  return [
    event,
    `id="${picture}"`,
    `"${houseCards.find((card) => card.id.includes('-')).id}"`,
    `"${id}/prompt"`,
    `"${id}/prompt":{`,
  ];
}

/** Returns a function that lists the games' traces in all that the page and its workers have fetched from now on. */
function watchTraces(page) {
  const paths = [];
  page.on('request', (request) => paths.push(new URL(request.url()).pathname));
  return () => {
    // From the build, since a response cannot be read once its worker has ended.
    const fetched = paths
      .filter((path) => /\.(js|json|svg)$/.test(path))
      .map((path) => readFileSync(join(ROOT, 'dist/web', path), 'utf8'))
      .join();
    return games.flatMap(tracesOf).filter((trace) => fetched.includes(trace));
  };
}

function filesIn(folder, pattern) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((name) => pattern.test(name))
    .map((name) => ({ name, text: readFileSync(join(ROOT, folder, name), 'utf8') }));
}

it('has the laws’ oracle in no script of any page or worker', () => {
  const hasOracle = ({ text }) => text.includes('specimens');
  const scripts = filesIn('dist/web', /\.js$/);
  expect(filesIn('libs/games', /oracle\.ts$/).filter(hasOracle)).toHaveLength(games.length);
  expect(scripts.length).toBeGreaterThan(0);
  expect(scripts.filter(hasOracle).map(({ name }) => name)).toEqual([]);
});

describeInBrowser('The table’s script', () => {
  const site = openSite();

  // In a translation, since the English is in the script either way.
  it.each(games)('is under 220 kB for $id, from the waiting room to play, and holds no other game', async (game) => {
    const guest = await site.addGuest('Ada');
    const { id } = await guest.call('/tables', { game: game.id, seats: 3, clock: { moveMs: null, windowMs: null } });
    const page = await site.visitAs(guest, { locale: 'pl' });
    const fetchedTraces = watchTraces(page);
    await page.goto(`/table/${id}`);
    await page.locator('main ol h3').first().waitFor();
    await guest.call(`/tables/${id}/bots`, { levels: ['normal', 'normal'] });
    await promptOf(page).waitFor();

    const bytes = await page.evaluate(scriptBytes);
    expect(bytes).toBeGreaterThan(MAX_SCRIPT_BYTES / 2);
    expect(bytes).toBeLessThan(MAX_SCRIPT_BYTES);
    expect(fetchedTraces()).toEqual(tracesOf(game));

    const fetched = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const withChances = filesIn('dist/web', /\.js$/).filter(({ text }) => text.includes('chances.public'));
    expect(withChances.length).toBeGreaterThan(0);
    expect(withChances.map(({ name }) => name).filter((name) => fetched.join().includes(name))).toEqual([]);
  });

  it.each(games)('holds no other game in the workers of a replay of $id', async (game) => {
    const guest = await site.addGuest('Ada');
    const { id } = await startMatch([guest], { game: game.id, seats: 3 });
    await guest.api.matchRequest(id, 'leave');
    const page = await site.visit();
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    const sinceTheStart = watchTraces(page);
    await page.goto(`/replay/${id}?seq=0&as=0`);
    await page.getByRole('button', { name: 'Verified' }).waitFor();

    await press('Play on');
    await press('Replay');
    const sinceHardBots = watchTraces(page);
    await page.getByText('Hard', { exact: true }).click();
    await press('Close');
    const [event] = tracesOf(game);
    await waitFor('the search to fetch its game', async () => {
      await playStep(page);
      return sinceHardBots().includes(event);
    });
    expect(tracesOf(game)).toEqual(expect.arrayContaining(sinceTheStart()));
  });

  it('has the table’s answers, socket, events and game fetched before it runs, and asks for none of them again', async () => {
    const guest = await site.addGuest('Ada');
    const { tableId } = await startMatch([guest], { seats: 2 });
    const page = await site.visitAs(guest, { locale: 'pl' });
    const asked = [];
    page.on('request', (request) => asked.push(new URL(request.url()).pathname));
    page.on('websocket', (socket) => {
      asked.push('socket');
      socket.on('framesent', ({ payload }) => asked.push(`sent ${JSON.parse(payload).event}`));
      socket.on('framereceived', ({ payload }) => asked.push(`got ${JSON.parse(payload).event}`));
    });
    const release = await holdRequests(page, '**/turbopack-*.js');
    await page.goto(`/table/${tableId}`, { waitUntil: 'commit' });
    const isAsked = (end) => asked.some((path) => path.endsWith(end));
    await waitFor('the head start', () => ['got events', '/popcorn/pl.json', '/popcorn.svg'].every(isAsked));
    const needed = () => asked.filter((path) => /^socket|^sent watch$|^\/api|\.(js|css|json)$/.test(path)).sort();
    const early = needed();

    release();
    await promptOf(page).waitFor();
    expect(needed()).toEqual(early);
  });

  it('offers a reload if its game cannot be fetched', async () => {
    const guest = await site.addGuest('Ada');
    const { tableId } = await startMatch([guest], { seats: 2 });
    const page = await site.visitAs(guest);
    const withGame = filesIn('dist/web', /\.js$/).filter(({ text }) => text.includes('"popcorn/prompt"'));
    const isGame = ({ pathname }) => withGame.some(({ name }) => pathname.endsWith(name));
    await page.route(isGame, (route) => route.abort());
    await page.goto(`/table/${tableId}`);
    const reload = page.getByRole('button', { name: 'Reload' });
    await reload.waitFor();
    await page.unroute(isGame);
    await reload.click();
    await promptOf(page).waitFor();
  });

  it('goes on with a match when a part of the page cannot be fetched', async () => {
    const guest = await site.addGuest('Ada');
    const { id } = await guest.call('/tables', { game: 'popcorn', seats: 2, bots: ['normal'] });
    const page = await site.openTableAs(guest, `/table/${id}`);
    await page.route('**/*.js', (route) => route.abort());
    await page.getByRole('button', { name: 'Rules' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Reload' }).waitFor();
    expect(await promptOf(page).isVisible()).toBe(true);
  });
});
