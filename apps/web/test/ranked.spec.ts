import { waitFor } from '@crumbtrail/testkit/services';
import { DESKTOP, PHONE } from './browser';
import { dealRanked, matchAt, drawOrDiscard, playOut } from './matches';
import { resultOf, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, PASSWORD, promptOf, tableIdOf } from './site';

const SMALL = { viewport: { width: 390, height: 700 } };

describeInBrowser('Ranked play', () => {
  const site = openSite({ env: { CRUMBTRAIL_RANKED_MOVE_MS: '600000', CRUMBTRAIL_RANKED_WINDOW_MS: '50' } });
  const queuePanel = (page) => page.getByRole('region', { name: 'Ranked play' });
  const sayReady = (page) => page.getByRole('dialog').getByRole('button', { name: 'I’m ready' }).click();
  const addAccounts = (prefix, count) =>
    Promise.all(Array.from({ length: count }, (_, index) => site.addAccount(`${prefix}${index}`)));

  async function visitLobby(account) {
    const page = await site.visitAs(account);
    await page.goto('/lobby/');
    return page;
  }

  it(
    'takes four strangers from signing up, through the queue and a match, to new ratings',
    async () => {
      const names = ['Żaneta', 'João', 'Ada 7', 'Conceição'];
      const pages = [];
      for (const [index, name] of names.entries()) {
        const page = await site.visit(SMALL);
        await page.goto('/lobby/');
        await queuePanel(page).getByRole('link', { name: 'Sign up to play ranked' }).click();
        await page.getByLabel('Name', { exact: true }).fill(name);
        await page.getByLabel('Password').fill(PASSWORD);
        await page.getByRole('button', { name: 'Create my account' }).click();
        await page.getByRole('button', { name: 'I have saved it' }).click();
        expect(await queuePanel(page).getByTestId('rating-popcorn').textContent()).toBe('Your rating: 1500?');
        pages[index] = page;
      }
      // All at once, or the queue might settle for fewer.
      await Promise.all(pages.map((page) => queuePanel(page).getByRole('button', { name: 'Find a match' }).click()));
      await Promise.all(pages.map(sayReady));
      await Promise.all(pages.map((page) => promptOf(page).waitFor()));
      expect(new Set(pages.map(tableIdOf)).size).toBe(1);

      const ratings = pages[0].getByRole('img', { name: 'Rating 1500, provisional' });
      expect(await ratings.allTextContents()).toEqual(Array(4).fill('1500?'));

      // One page follows the match as it is played through the API, and the others come back for its result.
      const address = pages[0].url();
      const match = await matchAt(tableIdOf(pages[0]), await Promise.all(pages.map(site.personOn)));
      for (const page of pages.slice(1)) await page.goto('about:blank');
      await playOut(match);
      for (const page of pages.slice(1)) await page.goto(address);

      const { api } = await site.addGuest('Observer');
      const winners = [];
      for (const [index, page] of pages.entries()) {
        const ownRow = resultOf(page).getByRole('listitem').filter({ hasText: 'You' });
        await ownRow.locator('strong').waitFor();
        const { rating, matches, wins } = (await api.profile(names[index])).ratings.popcorn;
        expect([matches, Math.sign(rating - 1500)]).toEqual([1, wins ? 1 : -1]);
        expect(await ownRow.textContent()).toContain(`${rating} ${rating > 1500 ? '+' : ''}${rating - 1500}`);
        winners.push(wins);
      }
      expect(winners).toContain(1);

      const [page] = pages;
      await page.getByRole('link', { name: 'Lobby' }).click();
      await page.getByRole('link', { name: 'Account' }).click();
      await page.getByRole('link', { name: 'See my profile' }).click();
      await page.getByRole('img', { name: /^Rating over the last match: from 1500 to \d+$/ }).waitFor();
      await page.getByText('Vetoes thrown').waitFor();
      await page.getByRole('region', { name: 'Recent matches' }).getByRole('link', { name: 'Replay' }).waitFor();
    },
    WHOLE_MATCH_MS,
  );

  it('brings three people from different pages, who want different games, into one rated match in three taps each', async () => {
    const accounts = await addAccounts('Roamer', 3);
    const [home, leaders, rules] = await Promise.all(accounts.map((account) => site.visitAs(account, PHONE)));
    const pages = [home, leaders, rules];
    await Promise.all([home.goto('/#happy-hour'), leaders.goto('/leaders/'), rules.goto('/games/popcorn/rules/')]);
    await home.getByRole('button', { name: 'Play ranked' }).tap();
    for (const page of [leaders, rules]) {
      await page.getByRole('link', { name: 'Lobby' }).tap();
      await queuePanel(page).getByRole('button', { name: 'Find a match' }).tap();
    }
    // The 10 s that three wait are tested with the matchmaking.
    await site.postgres.query('update queue_entries set joined_at = joined_at - 10000');
    await Promise.all(pages.map(sayReady));
    await Promise.all(pages.map((page) => promptOf(page).waitFor()));
    expect(new Set(pages.map(tableIdOf)).size).toBe(1);
    expect(await accounts[0].api.table(tableIdOf(home))).toMatchObject({ game: 'happy-hour', rated: true });
  });

  it('leaves a blocked pair waiting, however long, and matches the first with the next to come', async () => {
    const [blocker, blocked, third] = await addAccounts('Rival', 3);
    await blocker.api('PUT /me/blocks/:name', { params: { name: blocked.name } });
    const pages = [await visitLobby(blocked), await visitLobby(blocker)];
    for (const page of pages) {
      await queuePanel(page).getByRole('button', { name: 'Find a match' }).click();
      await queuePanel(page).getByText('Looking for a match').waitFor();
    }
    await queuePanel(pages[0]).getByRole('checkbox', { name: 'Happy Hour' }).click();
    await queuePanel(pages[1]).getByRole('checkbox', { name: 'Happy Hour No rival waiting' }).waitFor();
    await site.postgres.query('update queue_entries set joined_at = joined_at - 3600000');
    await third.api.joinQueue('popcorn');
    await sayReady(pages[0]);
    const { players } = await third.api.table((await third.api('GET /queue')).tableId);
    expect(players).toHaveLength(2);
    expect(await pages[1].getByRole('dialog').count()).toBe(0);
    for (const { api } of [blocker, blocked, third]) await api.leaveQueue();
  });

  it('says that a table is rated before anyone is ready, fetches its host from another page, and rematches it', async () => {
    const [ann, bob] = await addAccounts('Friend', 2);
    const host = await site.visitAs(ann, SMALL);
    await host.goto('/');
    await host.getByRole('radio', { name: '2', exact: true }).check();
    await host.getByText('When friends play').click();
    await host.getByRole('switch', { name: 'Rated' }).check();
    await host.getByRole('button', { name: 'Invite friends' }).click();
    await host.getByRole('heading', { name: 'A rated table' }).waitFor();
    expect(await host.getByRole('button', { name: /bot/ }).count()).toBe(0);
    const address = host.url();
    await host.getByRole('link', { name: 'Tournaments' }).click();

    const friend = await site.visit(SMALL);
    await friend.goto(address);
    await friend.getByText('This counts for ratings').waitFor();
    await friend.getByRole('link', { name: 'Sign up to play rated' }).waitFor();
    await friend.context().addCookies([{ name: 'crumbtrail', value: bob.token, url: site.origin }]);
    await friend.reload();
    await friend.getByRole('button', { name: 'Take a seat, rated' }).click();
    for (const page of [host, friend]) await promptOf(page).waitFor();

    const { id, matchId } = await ann.api.table(tableIdOf(host));
    await bob.api.matchRequest(matchId, 'leave');
    await friend.getByRole('button', { name: 'Rematch' }).click();
    await host.getByRole('button', { name: 'Rematch' }).click();
    await resultOf(host).waitFor({ state: 'detached' });
    const next = await waitFor('the rematch', async () => (await ann.api.table(id)).matchId);
    expect([next === matchId, (await ann.api.match(next)).ranked]).toEqual([false, true]);
  });

  it('calls a player out of a practice match with a sound and a title, and keeps their place if another declines', async () => {
    const [player, ...others] = await addAccounts('Waiter', 4);
    const page = await site.visitAs(player);
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (...args) {
        window.hasRung ||= this.type === 'square';
        return start.apply(this, args);
      };
    });
    await page.goto('/lobby/');
    await queuePanel(page).getByRole('button', { name: 'Find a match' }).click();
    await queuePanel(page).getByText('Looking for a match').waitFor();
    await queuePanel(page).getByRole('button', { name: 'Practise against bots' }).click();
    await promptOf(page).getByRole('heading').click();

    await Promise.all(others.map(({ api }) => api.joinQueue('popcorn')));
    await page.getByRole('dialog', { name: 'Match found!' }).waitFor();
    await page.waitForFunction(() => window.hasRung && document.title.startsWith('Match found!'));
    await sayReady(page);
    await page.getByText('Waiting for the others').waitFor();
    await Promise.all(others.map(({ api }) => api.leaveQueue()));
    await page.getByText('You keep your place in the queue.').waitFor();
    await player.api.leaveQueue();
    await page.getByText('You keep your place in the queue.').waitFor({ state: 'detached' });
    expect(await page.getByText('You missed').count()).toBe(0);
    await player.api.joinQueue('popcorn');

    await page.goto('/leaders/');
    await page.getByText('Your match is waiting').waitFor();
    await page.getByRole('button', { name: 'Leave', exact: true }).click();
    await page.getByText('You are in the queue').waitFor({ state: 'detached' });
  });

  it('lets a player decline, and does not then tell them that they were late', async () => {
    const accounts = await addAccounts('Decliner', 4);
    const page = await visitLobby(accounts[0]);
    // The request is carried out but never answered, so only the socket tells the page.
    await page.route('**/queue', () => accounts[0].api.leaveQueue());
    await Promise.all(accounts.map(({ api }) => api.joinQueue('popcorn')));
    await page.getByRole('button', { name: 'Decline' }).click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await page.getByText('You missed').count()).toBe(0);
    await Promise.all(accounts.map(({ api }) => api.leaveQueue()));
  });

  it('gives the win to those who stayed, on every screen, when a leaver’s bot finishes first', async () => {
    const accounts = await addAccounts('Idler', 4);
    const [leaver, ...stayers] = accounts;
    const { id: tableId, matchId } = await dealRanked(accounts);
    await leaver.api.matchRequest(matchId, 'leave');
    // They only draw and discard, so the bot alone scores.
    const match = await matchAt(tableId, stayers);
    while (await drawOrDiscard(match));

    const [left, stayed] = await Promise.all(
      [leaver, stayers[0]].map((one) => site.openTableAs(one, `/table/${tableId}`, SMALL)),
    );
    for (const page of [left, stayed]) await resultOf(page).getByText('The best who stayed').waitFor();
    expect(await left.locator('body').innerText()).not.toMatch(/You won|You win|Nobody wins/);
    expect(await resultOf(stayed).getByRole('heading').textContent()).toMatch(/You/);
    await resultOf(stayed).locator('strong').first().waitFor();
    const winsOf = async ({ api, name }) => (await api.profile(name)).ratings.popcorn.wins;
    expect(await Promise.all(accounts.map(winsOf))).toEqual([0, 1, 1, 1]);
  });

  it('rates a player who resigns last, and gives the match to the last person left', async () => {
    const accounts = await addAccounts('Leaver', 4);
    const [stayer, quitter] = await Promise.all(accounts.slice(0, 2).map((account) => site.visitAs(account, SMALL)));
    const { id: tableId, matchId } = await dealRanked(accounts);
    for (const page of [stayer, quitter]) await page.goto(`/table/${tableId}`);
    await promptOf(stayer).waitFor();

    await quitter.getByRole('button', { name: 'Settings' }).click();
    await quitter.getByRole('button', { name: 'Resign' }).click();
    await quitter.getByText('You will be rated last').waitFor();
    await quitter.getByRole('button', { name: 'Yes, resign' }).click();
    await stayer.getByRole('status').getByText('Leaver1 resigned.').waitFor();
    await promptOf(quitter).getByRole('link', { name: 'Lobby' }).waitFor();
    expect(await quitter.getByRole('button', { name: 'Take my seat back' }).count()).toBe(0);

    for (const { api } of accounts.slice(2)) await api.matchRequest(matchId, 'leave');
    await resultOf(stayer).getByText('Only one person was left.').waitFor();
    expect(await resultOf(stayer).getByRole('heading').textContent()).toBe('You win!');
    expect(
      await resultOf(quitter).getByRole('listitem').filter({ hasText: 'You' }).locator('strong').textContent(),
    ).toMatch(/^-\d+$/);

    expect(
      await resultOf(stayer)
        .getByText(/^Left · \d+ point/)
        .filter({ visible: true })
        .count(),
    ).toBe(3);

    await stayer.getByRole('link', { name: 'Replay' }).click();
    await stayer.setViewportSize(DESKTOP.viewport);
    await stayer.getByRole('button', { name: 'End', exact: true }).click();
    await resultOf(stayer).getByText('Only one person was left.').waitFor();
  });
});
