import { range, sum } from '@crumbtrail/engine';
import { waitFor } from '@crumbtrail/testkit/services';
import { accessibilityProblems } from './accessibility';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { makeMove, playOut, seqOn, startMatch, untilAtSeq } from './matches';
import { resultOf, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, promptOf } from './site';

const PUBLIC = { visibility: 'public' };
const MORE_THAN_A_PAGE = 21;

const button = (page, name) => page.getByRole('button', { name, exact: true });
const openHandsOn = (page) => page.getByRole('list', { name: /’s hand$/ });
const chancesOn = (page) => page.getByRole('list', { name: /^Chance to win/ });

jest.setTimeout(WHOLE_MATCH_MS);

describeInBrowser('Watching, on a site where nothing public has been played', () => {
  const site = openSite();

  it('shows bots, then a live match as soon as there is one, and then that match again with all hands open', async () => {
    const page = await site.visit();
    await page.goto('/lobby/');
    await page.getByRole('navigation').getByRole('link', { name: 'Watch' }).click();
    await page.getByText('so here are some bots').waitFor();
    expect(await openHandsOn(page).count()).toBe(4);

    const match = await startMatch([await site.addGuest('Ada')], { seats: 2, ...PUBLIC });
    await page.getByRole('img', { name: '1 watching' }).waitFor();
    await page.getByRole('button', { name: /^~Ada:/ }).waitFor();
    expect(await openHandsOn(page).count()).toBe(0);

    await playOut(match);
    await resultOf(page).waitFor();
    await page.getByText('so here is a recent match').waitFor();
    await page.getByRole('list', { name: 'Ada’s hand' }).waitFor();
  });
});

describeInBrowser('Watching', () => {
  const site = openSite();

  it('lets a visitor with no name pick a match from the list, look back, and return to live', async () => {
    const people = await Promise.all(['Bea', 'Cyd'].map(site.addGuest));
    const match = await startMatch(people, { seats: 6, ...PUBLIC });
    const liveSeq = async () => (await people[0].view(match.id)).seq;
    const page = await site.visit(PHONE);
    await page.goto('/lobby/');
    await page.getByRole('listitem').filter({ hasText: '~Bea, ~Cyd' }).getByRole('link', { name: 'Watch' }).tap();
    await promptOf(page).waitFor();
    for (let move = 0; move < 3; move++) await makeMove(match);
    await page.locator('[role=slider]:not([aria-valuemax="0"])').waitFor();
    await chancesOn(page).getByText('%').nth(5).waitFor();
    const shares = (await chancesOn(page).textContent()).match(/\d+(?=%)/g).map(Number);
    expect(Math.abs(sum(shares) - 100)).toBeLessThan(10);
    expect(await page.evaluate(layoutProblems)).toEqual([]);

    await page.keyboard.press('Home');
    await button(page, 'Return to live').waitFor();
    expect(await page.getByText('Review').count()).toBe(0);
    const dealt = await seqOn(page);
    const steps = await page.getByRole('slider').getAttribute('aria-valuemax');
    for (let move = 0; move < 3; move++) await makeMove(match);
    await page.locator(`[role=slider]:not([aria-valuemax="${steps}"])`).waitFor();
    expect(await seqOn(page)).toBe(dealt);

    await button(page, 'Return to live').tap();
    await makeMove(match);
    await waitFor('the present', async () => (await seqOn(page)) === (await liveSeq()));
    await button(page, 'Chat').tap();
    await page.getByRole('link', { name: 'Sign in to chat' }).waitFor();
    for (const person of people) await person.api.matchRequest(match.id, 'leave');
  });

  it('shows the chances to a spectator and never to a seat, and goes on without them if their worker fails', async () => {
    const people = await Promise.all(['Ida', 'Jon'].map(site.addGuest));
    const match = await startMatch(people);
    const address = `/table/${match.tableId}`;
    const playing = await site.openTableAs(people[0], address, PHONE);
    const watching = await site.visit({ ...PHONE, locale: 'pt' });
    await watching.goto(address);
    await watching
      .getByRole('list', { name: /^Chance de vencer/ })
      .getByText('%')
      .first()
      .waitFor();
    expect(await accessibilityProblems(watching)).toEqual([]);
    expect(await chancesOn(playing).count()).toBe(0);
    expect([playing, watching].map((page) => page.workers().length)).toEqual([0, 1]);
    await watching.locator('header a').tap();
    await waitFor('the worker to stop', () => watching.workers().length === 0);

    const failing = await site.visit(PHONE);
    await failing.addInitScript(() => {
      window.Worker = class extends Worker {
        constructor() {
          super('/no-such-worker.js');
        }
      };
    });
    await failing.goto(address);
    await promptOf(failing).waitFor();
    await chancesOn(failing).waitFor({ state: 'detached' });
    await makeMove(match);
    await untilAtSeq(failing, (await people[0].view(match.id)).seq);
    for (const { api } of people) await api.matchRequest(match.id, 'leave');
  });

  it('keeps a busy lobby’s tables from burying its matches, and shows more when asked', async () => {
    const { api } = await site.addGuest('Host');
    await Promise.all(range(MORE_THAN_A_PAGE).map(() => api.createTable({ game: 'popcorn', seats: 2, ...PUBLIC })));
    const page = await site.visit(PHONE);
    await page.goto('/lobby/');
    const tables = page.getByRole('region', { name: 'Open tables' });
    for (const count of [6, 20, MORE_THAN_A_PAGE]) {
      await waitFor(`${count} rows`, async () => (await tables.getByRole('listitem').count()) === count);
      if (count < MORE_THAN_A_PAGE) await button(tables, 'Show more').tap();
    }
    expect(await button(tables, 'Show more').count()).toBe(0);
  });

  it('leaves a match that is paused for one that is live', async () => {
    const people = await Promise.all(['Pia', 'Quim', 'Rui'].map(site.addGuest));
    const [paused, live] = [
      await startMatch(people.slice(0, 2), PUBLIC),
      await startMatch(people.slice(2), { seats: 2, ...PUBLIC }),
    ];
    const page = await site.visit();
    await page.goto('/watch/');
    await page.getByRole('button', { name: /^~Pia:/ }).waitFor();
    await page.getByText('Live', { exact: true }).waitFor();
    await people[0].api.matchRequest(paused.id, 'pause');
    await page.getByText('Live', { exact: true }).waitFor({ state: 'detached' });
    await page.getByRole('button', { name: /^~Rui:/ }).waitFor();
    for (const { id, people: players } of [paused, live])
      for (const { api } of players) await api.matchRequest(id, 'leave');
  });

  it('keeps what spectators say from a player’s page and socket until the match is over', async () => {
    const [player, rival, spectator] = await Promise.all([
      site.addAccount('Dora'),
      site.addGuest('Emil'),
      site.addAccount('Fenna'),
    ]);
    const match = await startMatch([player, rival]);
    const whisper = 'Emil is <b>bluffing</b>';
    const playing = await site.visitAs(player);
    const frames = [];
    playing.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => frames.push(payload)));
    await playing.addInitScript(() => localStorage.setItem('crumbtrail.autoPass', 'off'));
    await playing.goto(`/table/${match.tableId}`);
    const watching = await site.openTableAs(spectator, `/table/${match.tableId}`);
    await playing.getByRole('img', { name: '1 watching' }).waitFor();

    await watching.getByLabel('Write a message').fill(whisper);
    await watching.keyboard.press('Enter');
    await watching.getByRole('log', { name: 'Chat' }).getByText(whisper).waitFor();
    // A later frame has come, so the message is not merely on its way.
    await makeMove(match);
    await untilAtSeq(playing, (await player.view(match.id)).seq);
    expect(frames.join()).not.toContain('bluffing');
    expect(await playing.content()).not.toContain('bluffing');

    for (const person of [rival, player]) await person.api.matchRequest(match.id, 'leave');
    await playing.getByRole('button', { name: /^Spectators/ }).click();
    await playing.getByRole('log', { name: 'Chat' }).getByText(whisper).waitFor();
    expect(await playing.getByLabel('Write a message').count()).toBe(0);
    await playing.goto(`/replay/${match.id}`);
    await playing.getByRole('log', { name: 'Chat' }).getByText(whisper).waitFor();
  });

  it('searches the archive page by page, and keeps the search in the address', async () => {
    const gus = await site.addAccount('Gustavo');
    const finish = async (options) =>
      gus.api.matchRequest((await startMatch([gus], { seats: 3, ...options })).id, 'leave');
    await finish({ visibility: 'unlisted' });
    await finish({ game: 'happy-hour', ...PUBLIC });
    for (const options of range(MORE_THAN_A_PAGE).fill(PUBLIC)) await finish(options);
    await waitFor('the results', async () => (await gus.api.archive({ player: 'Gustavo', game: 'popcorn' })).next);

    const page = await site.visit();
    const rows = page.getByRole('region', { name: 'Past matches' }).getByRole('listitem');
    const untilRows = (count) => waitFor(`${count} rows`, async () => (await rows.count()) === count);
    await page.goto('/archive/?player=Gustavo');
    await button(page, 'Show more').click();
    await untilRows(MORE_THAN_A_PAGE + 1);
    await page.getByRole('radio', { name: 'Happy Hour' }).check();
    await untilRows(1);
    await page.reload();
    await untilRows(1);
    expect(await page.getByLabel('Player').inputValue()).toBe('Gustavo');

    const nothing = page.getByText('No match fits that search.');
    await page.getByRole('radio', { name: 'Ranked' }).check();
    await nothing.waitFor();
    await page.getByRole('radio', { name: 'Friendly' }).check();
    await untilRows(1);
    await page.getByLabel('To', { exact: true }).fill('2020-01-01');
    await nothing.waitFor();
    await page.getByLabel('To', { exact: true }).fill('');
    await rows.getByRole('link', { name: 'Replay' }).click();
    await page.getByRole('list', { name: 'Gustavo’s hand' }).waitFor();
  });
});
