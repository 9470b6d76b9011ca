import { games } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { holdRequests } from './browser';
import { describeInBrowser, openSite, promptOf, tableIdOf } from './site';

const inviteOn = (page) => waitFor('the link', async () => (await page.getByLabel('Invite link').inputValue()) || null);

describeInBrowser('A visitor', () => {
  const site = openSite();

  async function openTable(options?) {
    const page = await site.visit(options);
    await page.goto('/');
    await page.getByRole('button', { name: 'Invite friends' }).click();
    return { page, link: await inviteOn(page) };
  }

  it.each(games.map(({ title, id }) => [title, id]))(
    'is in a match of %s against bots after two clicks, with no clock',
    async (name, id) => {
      const page = await site.visit();
      await page.goto('/');
      await page.getByRole('link', { name }).click();
      await page.getByRole('heading', { name }).waitFor();
      await page.getByRole('button', { name: 'Play against bots' }).click();
      await page.getByRole('list', { name: 'Your hand' }).waitFor();
      expect(await page.getByRole('button', { name: /^Bot \w+:/ }).count()).toBe(3);

      const { api } = await site.addGuest('Observer');
      const { game, clock } = await api.match((await api.table(tableIdOf(page))).matchId);
      expect({ game, ...clock }).toMatchObject({ game: id, moveMs: null, windowMs: null });
      expect(await page.getByRole('timer').count()).toBe(0);
    },
  );

  it('is told why a name will not do, and keeps a good one', async () => {
    const page = await site.visit();
    await page.goto('/');
    await page.getByLabel('Your name').fill('<b>hi</b>');
    await page.getByText('A name can have only letters and digits').waitFor();
    await page.getByLabel('Your name').fill(' Łucja 7 ');
    await page.getByRole('button', { name: 'Invite friends' }).click();
    await page.getByRole('region', { name: 'Seats' }).getByText('Łucja 7').waitFor();
    await page.goto('/');
    await waitFor('the name', async () => (await page.getByLabel('Your name').inputValue()) === 'Łucja 7');
  });

  it.each([
    ['its script has come', '**/*.js'],
    ['it knows who they are', '**/me'],
  ])('loses nothing that they type, since a page takes none before %s', async (_, late) => {
    const page = await site.visit();
    const release = await holdRequests(page, late);
    await page.goto('/', { waitUntil: 'commit' });
    const [name, invite] = [page.getByLabel('Your name'), page.getByRole('button', { name: 'Invite friends' })];
    await invite.and(page.locator(late === '**/me' ? ':enabled' : ':disabled')).waitFor();
    expect(await name.isEditable()).toBe(false);

    release();
    await name.fill('Łucja');
    await invite.click();
    await page.getByRole('region', { name: 'Seats' }).getByText('Łucja').waitFor();
  });

  it('hosts a table: friends come and go, and bots fill the rest', async () => {
    const { page: host, link } = await openTable();
    const friend = await site.visit();
    await friend.goto(link);
    await friend.getByLabel('Your name').fill('Bruno');
    await friend.keyboard.press('Enter');
    await host.getByText('2 seats are free').waitFor();
    await friend.getByRole('button', { name: 'Leave', exact: true }).click();
    await host.getByText('3 seats are free').waitFor();
    await friend.getByRole('button', { name: 'Take a seat' }).click();

    await host.getByRole('button', { name: '+ Easy bot' }).click();
    await friend.getByText('One seat is free').waitFor();
    expect(await friend.getByRole('button', { name: /bot/i }).count()).toBe(0);
    await host.getByRole('button', { name: /^Remove Bot/ }).click();
    await host.getByText('2 seats are free').waitFor();
    await host.getByRole('button', { name: 'Fill with bots and start' }).click();
    for (const page of [host, friend]) await page.getByRole('timer').waitFor();

    const latecomer = await site.visit();
    await latecomer.goto(link);
    await latecomer.getByRole('heading', { name: /^Watching/ }).waitFor();
    expect(await latecomer.getByRole('list', { name: 'Your hand' }).count()).toBe(0);
  });

  it('is told beside the invite that only this machine can reach the server', async () => {
    const { page, link } = await openTable();
    expect(link).toBe(page.url());
    await page.getByText('Only this machine can reach this server').waitFor();
  });

  it.each([
    ['plain HTTP', () => ({})],
    ['a secure context', () => ({ baseURL: site.server.origin, permissions: ['clipboard-write'] })],
  ])('copies the invite under %s', async (_, options) => {
    const { page, link } = await openTable(options());
    await page.getByRole('button', { name: 'Copy' }).click();
    await page.getByRole('button', { name: 'Copied' }).waitFor();
    await page.goto('/');
    await page.getByLabel('Your name').fill('x');
    await page.keyboard.press('ControlOrMeta+a');
    await page.keyboard.press('ControlOrMeta+v');
    expect(await page.getByLabel('Your name').inputValue()).toBe(link);
  });

  it('can play although their cookie is from a database that is gone', async () => {
    const page = await site.visitAs({ token: 'forgotten' });
    await page.goto('/');
    await page.getByRole('button', { name: 'Play against bots' }).click();
    await promptOf(page).waitFor();
  });

  it.each(['/nowhere', '/table/nosuchtable', '/table/', '/table/%3Cb%3E', '/replay/nosuchmatch'])(
    'is shown the way home from %s',
    async (address) => {
      const page = await site.visit();
      await page.goto(address);
      await page.getByRole('heading', { name: 'The trail ends here' }).waitFor();
      expect(await page.getByRole('link', { name: 'Go to the home page' }).getAttribute('href')).toBe('/');
    },
  );

  it('is sent from the replay of a live match to its table', async () => {
    const { api } = await site.addGuest('Ada');
    const { id, matchId } = await api.createTable({ game: 'popcorn', seats: 2, bots: ['easy'] });
    const page = await site.visit();
    await page.goto(`/replay/${matchId}`);
    expect(await page.getByRole('link', { name: 'Go to the table' }).getAttribute('href')).toBe(`/table/${id}`);
  });

  describe.each(games.map((game) => [game.id, game]))('who is new to %s', (id, game) => {
    it('reads rules that mark our rulings apart from the book’s', async () => {
      const page = await site.visit();
      await page.goto(`/games/${id}/rules`);
      const sources = await page.locator('section li > span').allTextContents();
      expect(new Set(sources)).toEqual(new Set(['Book', 'Our ruling', 'Our design']));
    });

    it('sees every card in the gallery, each with its picture', async () => {
      const page = await site.visit();
      await page.goto(`/games/${id}/cards`);
      const cards = page.locator('section li');
      expect(await cards.count()).toBe(game.houseCards.length);
      for (const { names } of game.houseCards)
        expect(await cards.getByText(names.en, { exact: true }).count()).toBeGreaterThan(0);
      await page.waitForFunction(() =>
        [...document.querySelectorAll('use')].every((picture) => picture.getBBox().width > 0),
      );
    });
  });
});

describeInBrowser('A party', () => {
  const site = openSite({ args: ['--lan'] });

  it('is invited by the server’s address and its QR code, whatever address the host used', async () => {
    const host = await site.visit({ baseURL: site.server.origin });
    await host.goto('/');
    await host.getByRole('button', { name: 'Invite friends' }).click();
    const link = await inviteOn(host);
    // A machine that is on no network has no such address, and must say so.
    const announced = /can join at (\S+)/.exec(site.server.process.stdout)?.[1];
    expect(link).toBe(`${announced ?? site.server.origin}/table/${tableIdOf(host)}`);
    const [code, warning] = [host.getByRole('figure').locator('path'), host.getByText('Only this machine')];
    await (announced ? code : warning).waitFor();
    expect(await (announced ? warning : code).count()).toBe(0);
  });
});
