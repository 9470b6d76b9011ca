import { describeInBrowser, openSite } from './site';

const langOf = (page) => page.locator('html').getAttribute('lang');

describeInBrowser('Languages', () => {
  const site = openSite();

  async function arrive(locale) {
    const page = await site.visit({ locale });
    const fetched = [];
    page.on('request', (request) => fetched.push(...(/\w+\.json$/.exec(request.url()) ?? [])));
    await page.goto('/lobby/');
    await page.getByRole('heading', { level: 1 }).waitFor();
    return { page, fetched };
  }

  it.each([
    ['pl-PL', 'pl', /^Poczekalnia/, ['pl.json']],
    ['pt-PT', 'pt-BR', /^Saguão/, ['pt.json']],
    ['de-DE', 'en', /^Lobby/, []],
  ])('gives a browser in %s the page in %s, and fetches no other language', async (locale, lang, title, files) => {
    const { page, fetched } = await arrive(locale);
    expect([await langOf(page), await page.title(), fetched]).toEqual([lang, expect.stringMatching(title), files]);
  });

  it('changes at once by the picker, and remembers that over the browser’s', async () => {
    const { page } = await arrive('pl');
    await page.getByRole('button', { name: 'Português' }).click();
    await page.getByRole('heading', { name: 'Saguão' }).waitFor();
    await page.goto('/games/popcorn/rules/');
    expect(await page.getByRole('heading', { level: 1 }).innerText()).toContain('Ovelhas da Pipoca');
    expect(await langOf(page)).toBe('pt-BR');
  });

  it('shows English when a translation cannot be fetched', async () => {
    const page = await site.visit({ locale: 'pl' });
    await page.route('**/pl.json', (route) => route.abort());
    await page.goto('/lobby/');
    await page.getByRole('heading', { name: 'Lobby' }).waitFor();
    expect(await langOf(page)).toBe('en');
  });
});
