import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { peopleTests } from './people';
import { resultOf } from './player';
import { describeInBrowser, openSite, promptOf, storyOf, tableIdOf, untilChatLoaded } from './site';

const UNHURRIED = { moveMs: 600_000, windowMs: 60_000, sealed: false };

describeInBrowser('A table', () => {
  const site = openSite();

  async function startFriendly(seats = 2, clock = UNHURRIED) {
    const [host, friend] = await Promise.all(['Ada', 'Bruno'].map((name) => site.addGuest(name)));
    const { id } = await host.api.createTable({
      game: 'popcorn',
      seats,
      bots: Array(seats - 2).fill('easy'),
      clock,
    });
    const { matchId } = await friend.api.sit(id);
    return { host, friend, id, matchId, address: `/table/${id}` };
  }
  async function inSettings(page, ...buttons) {
    await page.getByRole('button', { name: 'Settings' }).click();
    for (const name of buttons) await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
    await page.keyboard.press('Escape');
  }

  it('lists a public table and then its match, as they come, and starts with whoever is there', async () => {
    const [host, stranger, onlooker] = [await site.visit(), await site.visit(), await site.visit()];
    for (const page of [host, stranger, onlooker]) await page.goto('/lobby/');
    await stranger.getByText('No public table is open').waitFor();
    await host.getByRole('button', { name: 'Open a public table' }).click();
    await stranger.getByRole('link', { name: 'Join' }).click();
    await stranger.getByRole('button', { name: 'Take a seat' }).click();
    await onlooker.getByText('2 free seats').waitFor();
    await stranger.goto('/lobby/');
    await stranger.getByRole('link', { name: 'Your table' }).click();
    await host.getByRole('button', { name: 'Start now, with 2 players' }).click();
    await promptOf(stranger).waitFor();

    await onlooker.getByText('No public table is open').waitFor();
    await onlooker.getByRole('region', { name: 'Live matches' }).getByRole('link', { name: 'Watch' }).click();
    await onlooker.getByRole('heading', { name: /^Watching/ }).waitFor();
    expect(await onlooker.locator('[data-testid^=seat-]').count()).toBe(2);
  });

  it('shows others the avatar that a visitor picks before they sit, and the one that they change it to', async () => {
    const host = await site.admit('Ada', (api) => api('POST /guests', { body: { name: 'Ada', avatar: 'fox' } }));
    const { id } = await host.api.createTable({ game: 'popcorn', seats: 3, clock: UNHURRIED });
    const [hostPage, page] = [await site.visitAs(host), await site.visit(PHONE)];
    // Its random avatar would be the first, which is the host's.
    await page.addInitScript(() => {
      const { random } = Math;
      Math.random = () => random() / 100;
    });
    for (const each of [hostPage, page]) await each.goto(`/table/${id}`);
    const pick = async (name) => {
      await page.getByRole('button', { name: 'Change your avatar' }).click();
      await page.getByRole('dialog').getByRole('button', { name }).click();
      await page.getByRole('dialog').waitFor({ state: 'detached' });
    };
    const face = (within, avatar) => within.locator(`use[href$="#${avatar}"]`);

    await face(page.getByRole('button', { name: 'Change your avatar' }), 'panda').waitFor();
    await pick('Owl');
    await page.getByRole('button', { name: 'Take a seat' }).click();
    await face(hostPage.getByRole('listitem').filter({ hasText: 'Wise Owl' }), 'owl').waitFor();
    await page.getByRole('button', { name: 'Leave' }).waitFor();
    await pick('Frog');
    await face(hostPage, 'frog').first().waitFor();
    await host.call(`/tables/${id}/bots`, { levels: ['easy'] });
    await face(hostPage.getByTestId('seat-1'), 'frog').waitFor();
    await face(hostPage.getByTestId('seat-2'), 'robot').waitFor();
  });

  it('asks a friend on their first screen whether they are ready, when the host changes the table', async () => {
    const [host, friend] = [await site.addGuest('Ada'), await site.addGuest('Bea')];
    const { id } = await host.api.createTable({ game: 'popcorn', seats: 6, clock: UNHURRIED });
    await friend.api.sit(id);
    const page = await site.visitAs(friend, PHONE);
    await page.goto(`/table/${id}`);
    await host.api('PATCH /tables/:id', { params: { id }, body: { visibility: 'public' } });
    const { y, height } = await page.getByRole('button', { name: 'I’m ready' }).boundingBox();
    expect(y + height).toBeLessThanOrEqual(page.viewportSize().height);
  });

  it('lets nobody into a private table without its invite', async () => {
    const host = await site.visit();
    await host.goto('/');
    await host.getByText('When friends play').click();
    await host.getByRole('radio', { name: 'Private' }).check();
    await host.getByRole('button', { name: 'Invite friends' }).click();
    const link = await waitFor('the link', async () => (await host.getByLabel('Invite link').inputValue()) || null);

    const [stranger, friend] = [await site.visit(), await site.visit()];
    await stranger.goto(`/table/${tableIdOf(host)}`);
    await stranger.getByRole('heading', { name: 'The trail ends here' }).waitFor();
    await friend.goto(link);
    await friend.getByRole('button', { name: 'Come in' }).click();
    await friend.getByRole('button', { name: 'Take a seat' }).click();
    await host.getByText('2 seats are free').waitFor();
  });

  it('tells a player that they are removed and an onlooker that it is private, and records the host’s nonce', async () => {
    const [host, friend] = [await site.visit(), await site.visit()];
    await host.goto('/');
    await host.getByRole('button', { name: 'Invite friends' }).click();
    await host.getByLabel('Invite link').waitFor();
    await friend.goto(host.url());
    await friend.getByRole('button', { name: 'Take a seat' }).click();

    await host.getByRole('button', { name: /^Remove/ }).click();
    await friend.getByRole('alert').getByText('The host has removed you').waitFor();
    await host.getByRole('button', { name: 'Let back in' }).click();
    await friend.getByRole('button', { name: 'Take a seat' }).waitFor();

    await host.getByRole('radio', { name: 'Private' }).click();
    await friend.getByRole('heading', { name: 'This table is now private' }).waitFor();
    const [{ nonce }] = await site.postgres.query('select nonce from table_seats where table_id = $1', [
      tableIdOf(host),
    ]);
    expect(nonce).toEqual(expect.any(String));
  });

  it('pauses, and gives a resigned player their seat back', async () => {
    const { host, friend, address } = await startFriendly();
    const [hostPage, friendPage] = [await site.openTableAs(host, address), await site.openTableAs(friend, address)];
    await inSettings(hostPage, 'Pause the match');
    await promptOf(friendPage).getByText('Ada has stopped the clock.').waitFor();
    expect(await friendPage.getByRole('timer').count()).toBe(0);

    await inSettings(friendPage, 'Resign', 'Yes, resign');
    await storyOf(hostPage).getByText('Bruno resigned.').waitFor();
    await friendPage.getByRole('button', { name: 'Take my seat back' }).click();
    await storyOf(hostPage).getByText('Bruno is back.').waitFor();
    await storyOf(friendPage).getByText('You are back.').waitFor();
    await friendPage.getByRole('button', { name: 'Resume' }).click();
    await hostPage.getByRole('timer').waitFor();
  });

  it('tells both players when one runs out of time', async () => {
    const { host, friend, matchId, address } = await startFriendly(2, { ...UNHURRIED, moveMs: 2000 });
    await host.api.matchRequest(matchId, 'pause');
    const pages = await Promise.all([host, friend].map((person) => site.openTableAs(person, address)));
    for (const page of pages) await promptOf(page).getByText('stopped the clock.').waitFor();
    await host.api.matchRequest(matchId, 'resume');

    const firstTimeout = (page) => storyOf(page).getByText('ran out of time.').first().textContent();
    const told = (await Promise.all(pages.map(firstTimeout))).map((line) => line.split(' ')[0]);
    expect([
      ['You', '~Ada'],
      ['~Bruno', 'You'],
    ]).toContainEqual(told);
  });

  it('shows the result to a leaver who comes back after the others have moved on', async () => {
    const { host, friend, id, matchId, address } = await startFriendly();
    for (const { api } of [friend, host]) await api.matchRequest(matchId, 'leave');
    const hostPage = await site.openTableAs(host, address);
    await hostPage.getByRole('button', { name: 'Table', exact: true }).click();
    await hostPage.getByRole('region', { name: 'Seats' }).waitFor();
    await waitFor('the tally', async () => (await friend.api('GET /tables/:id', { params: { id } })).tally.length > 0);

    const page = await site.visitAs(friend, PHONE);
    await page.goto(address);
    await page.getByRole('button', { name: 'See the result' }).tap();
    await resultOf(page).getByText('No person was left').waitFor();
  });

  it('seats a latecomer and switches game, at the same link', async () => {
    const { host, friend, matchId, address } = await startFriendly();
    const [hostPage, latecomer] = [await site.openTableAs(host, address), await site.visit()];
    await latecomer.goto(address);
    await latecomer.getByLabel('Your name').fill('Celina');
    await latecomer.getByRole('button', { name: 'Join the next match' }).click();
    await latecomer.getByText('You are down for the next match.').waitFor();
    for (const { api } of [friend, host]) await api.matchRequest(matchId, 'leave');
    await resultOf(hostPage).getByText('No person was left').waitFor();
    await promptOf(latecomer).getByText('You have a seat in the next match.').waitFor();
    await latecomer.getByRole('button', { name: 'I’m ready' }).waitFor();
    expect(await latecomer.getByRole('link', { name: 'Lobby' }).count()).toBe(0);

    await hostPage.getByRole('button', { name: 'Table', exact: true }).click();
    await hostPage.getByRole('region', { name: 'Seats' }).getByRole('listitem').getByText('Celina').waitFor();
    await hostPage.getByRole('radio', { name: 'Happy Hour' }).click();
    await hostPage.getByRole('button', { name: /^Start with bots, without .*Celina$/ }).waitFor();

    await promptOf(latecomer).getByText('Next up: Happy Hour').waitFor();
    await latecomer.getByRole('button', { name: 'Table', exact: true }).waitFor();
    expect(await latecomer.getByRole('button', { name: /ready|Rematch/ }).count()).toBe(0);
    await latecomer.getByRole('button', { name: 'Table', exact: true }).click();
    await latecomer.getByRole('heading', { name: 'A table for Happy Hour' }).waitFor();
    await latecomer.getByRole('button', { name: 'I’m ready' }).click();
    await hostPage.getByRole('button', { name: 'Fill with bots and start' }).click();
    for (const page of [hostPage, latecomer]) await page.getByRole('region', { name: 'Your board' }).waitFor();
    expect(new URL(latecomer.url()).pathname).toBe(address);
  });

  it('keeps read messages read over a reload', async () => {
    const { host, friend, id, address } = await startFriendly();
    const page = await site.openTableAs(friend, address, PHONE);
    const chat = page.getByRole('button', { name: 'Chat' });
    for (const text of ['One', 'Two']) await host.api.chat(id, { text });
    await chat.getByText('2').tap();
    await page.getByRole('dialog').getByText('Two').waitFor();
    await page.goto('about:blank');
    await host.api.chat(id, { text: 'Three' });
    await page.goto(address);
    expect(await chat.getByText(/\d/).textContent()).toBe('1');
  });

  it('shows chat as text wherever it appears, and lets a reader report and mute its writer', async () => {
    const { host, friend, id, address } = await startFriendly(6);
    const [writer, reader] = [await site.openTableAs(host, address), await site.openTableAs(friend, address, PHONE)];
    const words = '<img src=x onerror="alert(1)"> <b>{name}</b> &amp; =1+1';
    await reader.evaluate(() =>
      new MutationObserver(() => (window.bubbleSaid ??= document.querySelector('body > bdi')?.textContent)).observe(
        document.body,
        { childList: true },
      ),
    );
    // Only what comes after the chat so far is shown in a bubble.
    await reader.getByRole('button', { name: 'Chat' }).tap();
    await untilChatLoaded(reader);
    await reader.getByRole('dialog').getByLabel('Write a message').fill('Half a thou');
    await reader.getByRole('button', { name: 'Close', exact: true }).tap();

    await writer.getByLabel('Write a message').fill(words);
    await writer.keyboard.press('Enter');
    await reader.getByRole('button', { name: 'Chat' }).getByText('1').waitFor();
    expect(await waitFor('a bubble', () => reader.evaluate(() => window.bubbleSaid))).toBe(words);
    expect(await reader.evaluate(layoutProblems)).toEqual([]);
    await writer.getByRole('button', { name: 'Applause' }).click();

    await reader.getByRole('button', { name: 'Chat' }).tap();
    const sheet = reader.getByRole('dialog');
    await sheet.getByRole('img', { name: 'Applause' }).waitFor();
    expect(await sheet.getByLabel('Write a message').inputValue()).toBe('Half a thou');
    expect(await sheet.locator('bdi').textContent()).toBe(words);
    expect(await Promise.all([writer, reader].map((page) => page.locator('img').count()))).toEqual([0, 0]);

    await sheet.getByRole('button', { name: 'Mute or report ~Ada' }).first().tap();
    await sheet.getByRole('button', { name: 'Report message' }).tap();
    await sheet.getByRole('button', { name: 'Reported' }).waitFor();
    await sheet.getByRole('button', { name: 'Mute', exact: true }).tap();
    await host.api.chat(id, { text: 'Still here' });
    await friend.api.chat(id, { text: 'Peace at last' });
    await sheet.getByText('Peace at last').waitFor();
    expect(await sheet.locator('bdi').allTextContents()).toEqual(['Peace at last']);
  });

  describe('between people', () => peopleTests(site));
});
