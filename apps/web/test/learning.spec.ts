import { games } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { makeMove, nextToMove, seqOn, startMatch, untilAtSeq } from './matches';
import { resultOf, showsResult } from './player';
import { describeInBrowser, openSite, promptOf, untilUnlocked } from './site';

/** Runs in the page: the centre of what is pointed at, or else of the hint button, if either can be pressed now. */
function pointedAt() {
  const pointed = [...document.querySelectorAll('[data-testid=pointer]')].findLast((hand) => hand.checkVisibility());
  const control = pointed?.closest('button') ?? document.querySelector('[aria-keyshortcuts=h]');
  if (!control || control.ariaDisabled === 'true') return null;
  control.scrollIntoView({ block: 'nearest' });
  const { left, top, width, height } = control.getBoundingClientRect();
  return [left + width / 2, top + height / 2];
}

async function followPointer(page) {
  const point = await page.evaluate(pointedAt);
  if (point) await page.touchscreen.tap(...point);
}

const hintButton = (page) => page.getByRole('button', { name: 'Hint' });
const coachOf = (page) => page.getByRole('region', { name: 'Your guide' });

describeInBrowser('Learning', () => {
  const site = openSite({ env: { CRUMBTRAIL_RANKED_MOVE_MS: '600000' } });

  describe.each(games.map(({ id }) => id))('%s', (game) => {
    it('leads from the home page through a guided win to a real table, on a small phone', async () => {
      const page = await site.visit(PHONE);
      await page.clock.install();
      await page.goto('/');
      await page.locator(`a[href="#${game}"]`).tap();
      await page.locator(`a[href*="${game}/learn"]`).tap();
      await coachOf(page).waitFor();

      const faults = new Set();
      while (!(await showsResult(page))) {
        await page.clock.fastForward(1500);
        (await page.evaluate(layoutProblems)).forEach((fault) => faults.add(fault));
        await followPointer(page);
      }
      expect([...faults]).toEqual([]);
      expect(await resultOf(page).getByRole('heading').textContent()).toBe('You win!');

      await page.getByRole('button', { name: 'Play against bots' }).tap();
      await page.waitForURL(/\/table\//);
      await promptOf(page).waitFor();
    }, 120_000);

    it('gives a hint, and following the pointer makes a move that the server accepts', async () => {
      // With no bots, since one could move on while the hint is being asked for.
      const match = await startMatch(await Promise.all(['Ada', 'Bea', 'Cyd'].map(site.addGuest)), { game });
      const [guest, seq] = await waitFor('a choice', async () => {
        const next = await nextToMove(match);
        if (next.view.legal.length > 1) return [next.player.person, next.view.seq];
        await makeMove(match, next);
      });
      const page = await site.openTableAs(guest, `/table/${match.tableId}`, PHONE);
      await hintButton(page).waitFor();
      expect(await page.getByTestId('pointer').count()).toBe(0);
      await hintButton(page).tap();
      await promptOf(page).getByText('Hint:').waitFor();
      await waitFor('the move', async () => {
        await followPointer(page);
        return (await guest.view(match.id)).seq > seq;
      });
    });

    it('shows five pictures while a table fills', async () => {
      const guest = await site.addGuest('Ada');
      const { id } = await guest.api.createTable({ game, seats: 3 });
      const page = await site.visitAs(guest, PHONE);
      await page.goto(`/table/${id}`);
      await page.getByRole('button', { name: /^5: / }).tap();
      await page.locator('[aria-current=true]', { hasText: '5' }).waitFor();
      const { x, width } = await page.getByRole('list', { name: 'five pictures' }).locator('> li').nth(4).boundingBox();
      expect([x >= 0, x + width <= 360]).toEqual([true, true]);
    });
  });

  it('resumes a guided match at its step, and turns another legal move aside', async () => {
    const page = await site.visit();
    await page.goto('/games/popcorn/learn/?step=2');
    await coachOf(page).getByText('Truffle').waitFor();
    const seq = await seqOn(page);
    await page.getByRole('button', { name: /^Draw/ }).click();
    await coachOf(page).getByText('not for this lesson').waitFor();
    expect(await seqOn(page)).toBe(seq);

    await page.goto('/games/popcorn/learn/?step=99');
    await promptOf(page).getByText('Step 1 of').waitFor();
  });

  it('gives no hint in a ranked match', async () => {
    const accounts = await Promise.all([0, 1, 2, 3].map((number) => site.addAccount(`Rival${number}`)));
    await Promise.all(accounts.map(({ api }) => api.joinQueue('popcorn')));
    const tableId = await waitFor('a table', async () => (await accounts[0].api.joinQueue('popcorn')).tableId);
    const { matchId } = (await Promise.all(accounts.map(({ api }) => api.sit(tableId)))).find((table) => table.matchId);
    const views = await Promise.all(accounts.map((account) => account.view(matchId)));
    const page = await site.openTableAs(
      accounts[views.findIndex(({ legal }) => legal.length > 0)],
      `/table/${tableId}`,
    );
    await untilUnlocked(page);
    await page.keyboard.press('h');
    expect([await hintButton(page).count(), await page.getByTestId('pointer').count()]).toEqual([0, 0]);
  });

  describe('on a phone', () => {
    /** Headless Chromium hides no tab, and has no screen to keep awake. */
    function standInForDevice(needsTap) {
      let isHidden = false;
      Object.defineProperty(document, 'hidden', { get: () => isHidden });
      window.setHidden = (hidden) => {
        isHidden = hidden;
        document.dispatchEvent(new Event('visibilitychange'));
      };
      window.locks = 0;
      if (!navigator.wakeLock) return;
      window.refusals = 0;
      navigator.wakeLock.request = async () => {
        // Not `navigator.userActivation`, which Playwright sets whenever it looks at the page.
        if (needsTap && !['touchend', 'click'].includes(window.event?.type)) {
          window.refusals++;
          throw new DOMException('Permission was denied', 'NotAllowedError');
        }
        window.locks++;
        const lock = {
          released: false,
          async release() {
            if (!lock.released) window.locks--;
            lock.released = true;
          },
        };
        return (window.lastLock = lock);
      };
    }

    async function waitForTurn(origin, { needsTap = false } = {}) {
      const people = [await site.addGuest('Ada'), await site.addGuest('Bea')];
      const match = await startMatch(people);
      const views = await Promise.all(people.map((person) => person.view(match.id)));
      const [mover, waiter] = views[0].legal.length > 0 ? people : people.toReversed();
      const page = await site.visit({ ...PHONE, baseURL: origin });
      await page.context().addCookies([{ name: 'crumbtrail', value: waiter.token, url: origin }]);
      await page.addInitScript(standInForDevice, needsTap);
      await page.goto(`/table/${match.tableId}`);
      await untilAtSeq(page, views[0].seq);
      return { page, giveTurn: () => mover.send(match.id, { type: 'draw' }) };
    }

    it('calls a player back to a hidden tab, without HTTPS', async () => {
      const { page, giveTurn } = await waitForTurn(site.origin);
      const cue = async () => [await page.title(), await page.locator('link[rel=icon]').getAttribute('href')];
      expect(await page.evaluate(() => 'wakeLock' in navigator)).toBe(false);
      await page.evaluate(() => window.setHidden(true));
      expect((await cue()).join()).not.toMatch(/turn/);
      await giveTurn();
      await waitFor('the cue', async () => /Your turn.*,\/icon-turn\.svg$/.test((await cue()).join()));
      expect((await fetch(`${site.server.origin}/icon-turn.svg`)).status).toBe(200);
      await page.evaluate(() => window.setHidden(false));
      await waitFor('the cue to end', async () => !/turn/.test((await cue()).join()));
    });

    it('keeps the screen awake from the first tap, where the browser wants one as Safari does', async () => {
      const { page } = await waitForTurn(site.server.origin, { needsTap: true });
      const locksAfterTap = async () => {
        await promptOf(page).tap();
        return page.evaluate(() => window.locks);
      };
      await page.waitForFunction(() => window.refusals === 1);
      expect([await locksAfterTap(), await locksAfterTap()]).toEqual([1, 1]);

      await page.evaluate(() => window.lastLock.release());
      expect(await locksAfterTap()).toBe(1);

      await page.evaluate(() => window.setHidden(true));
      await page.waitForFunction(() => window.locks === 0);
      expect(await locksAfterTap()).toBe(0);
      await page.evaluate(() => window.setHidden(false));
      await page.waitForFunction(() => window.refusals === 2);
      expect(await locksAfterTap()).toBe(1);
    });

    it('keeps the screen awake while a match is in sight, and can be installed', async () => {
      const { page } = await waitForTurn(site.server.origin);
      await page.waitForFunction(() => window.locks === 1);
      await page.evaluate(() => window.setHidden(true));
      await page.waitForFunction(() => window.locks === 0);
      await page.evaluate(() => window.setHidden(false));
      await page.waitForFunction(() => window.locks === 1);

      const devTools = await page.context().newCDPSession(page);
      const { errors, data } = await devTools.send('Page.getAppManifest');
      const { display, icons } = JSON.parse(data);
      expect([errors, display]).toEqual([[], 'standalone']);
      const sizeOf = async (src) => {
        const { width, height } = await createImageBitmap(await (await fetch(src)).blob());
        return `${width}x${height}`;
      };
      for (const { src, sizes } of icons) expect(await page.evaluate(sizeOf, src)).toBe(sizes);
    });
  });
});
