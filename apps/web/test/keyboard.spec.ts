import { gameTables } from '@crumbtrail/table-catalog';
import { listen, playByKeyboard, pressByTab } from './keyboard';
import { startMatch } from './matches';
import { WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, promptOf } from './site';

/** A desktop at 300%, where the story is out of sight. */
const ZOOMED = { viewport: { width: 480, height: 640 } };

const storyOn = (page) => page.locator('aside [role=log] p:not(:only-child)').allTextContents();
const heardOn = (page) => page.evaluate(() => window.heard);

describeInBrowser('A player with a keyboard and a screen reader', () => {
  const site = openSite();

  async function playWholeMatch({ id: game, seats }) {
    const guest = await site.addGuest('Ada');
    const match = await startMatch([guest], { game, seats: seats.min });
    const page = await site.sitDown(guest, `/table/${match.tableId}`, ZOOMED);
    const told = await page.evaluate(`(${listen})(); document.querySelectorAll('aside [role=log] p').length`);

    expect(await playByKeyboard(page)).toBeGreaterThan(2);
    expect((await guest.view(match.id)).prompt).toBeNull();
    const news = (await storyOn(page)).slice(told);
    expect(news.length).toBeGreaterThan(5);
    const heard = await heardOn(page);
    expect(news.filter((line) => !heard.includes(line))).toEqual([]);

    await pressByTab(page, await page.getByRole('button', { name: 'Look at the table' }).elementHandle());
    await page.getByRole('group', { name: 'What to do' }).and(page.locator(':focus')).waitFor();
  }

  // At once, since a match is mostly waiting.
  it(
    'plays a whole match of each game by Tab and Enter, never loses the focus, and hears every line of the story',
    () => Promise.all(gameTables.map(({ game }) => playWholeMatch(game))),
    WHOLE_MATCH_MS,
  );

  async function sitWaiting(clock?) {
    const guests = await Promise.all(['Ada', 'Bea'].map((name) => site.addGuest(name)));
    const match = await startMatch(guests, clock && { clock });
    const [mover, waiter] = (await guests[0].view(match.id)).legal.length > 0 ? guests : guests.toReversed();
    const page = await site.sitDown(waiter, `/table/${match.tableId}`, ZOOMED);
    return { page, handOver: () => mover.send(match.id, { type: 'draw' }) };
  }

  it('hears the question when the turn comes, and a warning when time is short', async () => {
    const { page, handOver } = await sitWaiting({ moveMs: 600_000, windowMs: null });
    await page.evaluate(listen);
    await handOver();
    await promptOf(page).getByRole('heading', { name: 'Your turn' }).waitFor();
    expect(await heardOn(page)).toContainEqual(expect.stringMatching(/^Your turn./));
    expect(await heardOn(page)).not.toContain('10 seconds left');

    await page.evaluate(() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 595_000;
    });
    await page.waitForFunction(() => window.heard.includes('10 seconds left'));
  });

  it('can turn the shortcuts off, and is never left behind a sheet', async () => {
    const { page } = await sitWaiting();
    const held = page.getByRole('list', { name: 'Your hand' }).getByRole('button', { pressed: true });
    await page.keyboard.press('1');
    expect(await held.count()).toBe(1);
    await page.keyboard.press('1');

    await page.getByRole('button', { name: 'Settings' }).press('Enter');
    await page.getByRole('switch', { name: 'Single-key shortcuts' }).press('Space');
    await page.keyboard.press('1');
    expect(await held.count()).toBe(0);
    expect(await page.locator('kbd').count()).toBe(0);

    await page.getByRole('dialog').press('Shift+Tab');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });
});
