import { games } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { recordLiveRegions, playByKeyboard, pressByTab } from './keyboard';
import { playOut, startMatch } from './matches';
import { resultOf, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, promptOf } from './site';

/** A desktop at 300%, where the story is out of sight. */
const ZOOMED = { viewport: { width: 480, height: 640 } };
const A_FEW_LINES = 12;
/** Several turns, with their windows and choices. The rest of the match is played through the API. */
const PRESSES = 20;

const storyOn = (page) => page.locator('aside [role=log] p:not(:only-child)').allTextContents();
const heardOn = (page) => page.evaluate(() => window.heard);

/** Starts to listen. What it returns gives the story's lines since then, and those of them that were not read out. */
async function followStory(page) {
  const told = await page.evaluate(`(${recordLiveRegions})(); document.querySelectorAll('aside [role=log] p').length`);
  return async () => {
    const news = (await storyOn(page)).slice(told);
    const heard = await heardOn(page);
    return { news, unheard: news.filter((line) => !heard.includes(line)) };
  };
}

describeInBrowser('A player with a keyboard and a screen reader', () => {
  const site = openSite();

  async function playMatch({ id: game, seats }) {
    const guest = await site.addGuest('Ada');
    const match = await startMatch([guest], { game, seats: seats.min });
    const page = await site.openTableAs(guest, `/table/${match.tableId}`, ZOOMED);
    const storySince = await followStory(page);

    expect(await playByKeyboard(page, PRESSES)).toBeGreaterThan(2);
    await playOut(match);
    await resultOf(page).waitFor();
    await page.waitForFunction(() => document.activeElement !== document.body);
    const { news, unheard } = await storySince();
    expect(news.length).toBeGreaterThan(5);
    expect(unheard).toEqual([]);

    await pressByTab(page, await page.getByRole('button', { name: 'Look at the table' }).elementHandle());
    await page.getByRole('group', { name: 'What to do' }).and(page.locator(':focus')).waitFor();
  }

  // At once, since a match is mostly waiting.
  it(
    'plays each game by Tab and Enter, never loses the focus, and hears every line of the story',
    () => Promise.all(games.map(playMatch)),
    WHOLE_MATCH_MS,
  );

  it('hears every line when many come at once, and of a jump through the replay only the last few', async () => {
    const guest = await site.addGuest('Ada');
    const match = await startMatch([guest], { game: 'happy-hour', seats: 3 });
    const page = await site.visitAs(guest, ZOOMED);
    let line;
    let whileAway = Promise.resolve();
    await page.routeWebSocket(/\/ws$/, async (socket) => {
      await whileAway;
      line = socket;
      socket.connectToServer();
    });
    await page.goto(`/table/${match.tableId}`);
    await promptOf(page).waitFor();
    await waitFor('the page to connect', () => line);
    const storySince = await followStory(page);

    whileAway = line.close().then(() => playOut(match));
    await whileAway;
    await resultOf(page).waitFor();
    const { news, unheard } = await storySince();
    expect(news.length).toBeGreaterThan(A_FEW_LINES);
    expect(unheard).toEqual([]);
    // What has been read does not stay in the way of someone who browses the page.
    const narrated = page.getByTestId('narrator').locator('p');
    await narrated.nth(A_FEW_LINES).waitFor({ state: 'detached' });

    await page.goto(`/replay/${match.id}?seq=0`);
    await page.getByRole('button', { name: 'Verified' }).waitFor();
    await page.evaluate(recordLiveRegions);
    await page.keyboard.press('End');
    await resultOf(page).waitFor();
    const story = await storyOn(page);
    const heard = (await heardOn(page)).filter((words) => story.includes(words));
    expect(new Set(heard)).toEqual(new Set(story.slice(-A_FEW_LINES)));
  });

  async function sitWaiting(clock?) {
    const guests = await Promise.all(['Ada', 'Bea'].map((name) => site.addGuest(name)));
    const match = await startMatch(guests, clock && { clock });
    const [mover, waiter] = (await guests[0].view(match.id)).legal.length > 0 ? guests : guests.toReversed();
    const page = await site.openTableAs(waiter, `/table/${match.tableId}`, ZOOMED);
    return { page, match, handOver: () => mover.send(match.id, { type: 'draw' }) };
  }

  it('keeps the focus when the result hides the hand that had it', async () => {
    const { page, match } = await sitWaiting();
    await page.getByRole('list', { name: 'Your hand' }).getByRole('button').first().focus();
    for (const person of match.people) await person.api.matchRequest(match.id, 'leave');
    await resultOf(page).waitFor();
    await page.locator(':focus:visible').waitFor({ timeout: 10_000 });
  });

  it('hears the question when the turn comes, and a warning when time is short', async () => {
    const { page, handOver } = await sitWaiting({ moveMs: 600_000, windowMs: null });
    await page.evaluate(recordLiveRegions);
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
