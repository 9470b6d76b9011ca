import { gameTables } from '@crumbtrail/table-catalog';
import { describeInBrowser, openSite, promptOf } from './site';

const MAX_SCRIPT_BYTES = 250_000;

/** Runs in the page: the bytes that came over the wire for every script so far, and for the page with its inline ones. */
function scriptBytes() {
  return [...performance.getEntriesByType('navigation'), ...performance.getEntriesByType('resource')]
    .filter(({ name, entryType }) => entryType === 'navigation' || name.endsWith('.js'))
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
}

describeInBrowser('The table’s script', () => {
  const site = openSite();

  describe.each(gameTables.map(({ game }) => game.id))('a table of %s', (game) => {
    it.each(['en', 'pt', 'pl'])('loads under 250 kB of script in %s, from gathering to play', async (locale) => {
      const guest = await site.addGuest('Ada');
      const { id } = await guest.api.createTable({ game, seats: 3, clock: { moveMs: null, windowMs: null } });
      const page = await site.visitAs(guest, { locale });
      await page.goto(`/table/${id}`);
      await page.locator('main ol h3').first().waitFor();
      await guest.api.addBots(id, ['normal', 'normal']);
      await promptOf(page).waitFor();
      const bytes = await page.evaluate(scriptBytes);
      expect(bytes).toBeGreaterThan(MAX_SCRIPT_BYTES / 2);
      expect(bytes).toBeLessThan(MAX_SCRIPT_BYTES);
    });
  });

  it('goes on with a match when a part of the page cannot be fetched', async () => {
    const guest = await site.addGuest('Ada');
    const { id } = await guest.api.createTable({ game: 'popcorn', seats: 2, bots: ['normal'] });
    const page = await site.sitDown(guest, `/table/${id}`);
    await page.route('**/*.js', (route) => route.abort());
    await page.getByRole('button', { name: 'Rules' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Reload' }).waitFor();
    expect(await promptOf(page).isVisible()).toBe(true);
  });
});
