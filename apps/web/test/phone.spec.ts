import { gameTables } from '@crumbtrail/table-catalog';
import { PHONE } from './browser';
import { layoutFaults } from './layout';
import { playToTheEnd, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, promptOf } from './site';

describeInBrowser('A phone of 360 × 640', () => {
  const site = openSite();

  async function sitWithBots(game, seats) {
    const guest = await site.addGuest('Wolfgang Maximiliano');
    const clock = { moveMs: 600_000, windowMs: 60_000, botMs: 0 };
    const { id } = await guest.api.createTable({ game, seats, bots: Array(seats - 1).fill('normal'), clock });
    return site.sitDown(guest, `/table/${id}`, { ...PHONE, reducedMotion: 'no-preference' });
  }

  describe.each(gameTables.map(({ game }) => game.id))('%s', (game) => {
    it(
      'plays six seats to the end by touch, with nothing covered, small or off the screen',
      async () => {
        const page = await sitWithBots(game, 6);
        expect(await page.locator('[data-testid^=seat-]').count()).toBe(6);
        const faults = new Set();
        const beforeEachStep = async () => (await page.evaluate(layoutFaults)).forEach((fault) => faults.add(fault));
        expect(await playToTheEnd(page, { byTouch: true, beforeEachStep })).toBeGreaterThan(2);
        await page.getByRole('button', { name: 'Rematch' }).waitFor();
        await beforeEachStep();
        expect([...faults]).toEqual([]);
      },
      WHOLE_MATCH_MS,
    );

    it('fits six seats on a tablet too, with room left for the cards in play', async () => {
      const page = await sitWithBots(game, 6);
      await page.setViewportSize({ width: 768, height: 1024 });
      const tops = await page
        .locator('[data-testid^=seat-]')
        .evaluateAll((seats) => seats.map((seat) => seat.getBoundingClientRect().top));
      // Two rows of rivals, and the viewer's own seat.
      expect(new Set(tops).size).toBe(3);
    });

    it('keeps the prompt in sight under every sheet', async () => {
      const page = await sitWithBots(game, 6);
      const { y: promptTop } = await promptOf(page).boundingBox();
      const openers = [
        ...(await page.getByRole('banner').getByRole('button').all()),
        page.getByTestId('seat-3').getByRole('button'),
      ];
      expect(openers.length).toBeGreaterThan(3);
      for (const opener of openers) {
        await opener.tap();
        const { y, height } = await page.getByRole('dialog').boundingBox();
        expect(y + height).toBeLessThanOrEqual(promptTop);
        await page.getByRole('button', { name: 'Close', exact: true }).tap();
      }
    });
  });
});
