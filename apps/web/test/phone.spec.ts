import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '@crumbtrail/catalog';
import { isPass, range } from '@crumbtrail/engine';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { makeMove, nextToMove, seqOn, startSeededMatch, untilAtSeq } from './matches';
import { playStep, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, promptOf } from './site';

const NAME = 'Wolfgang Maximiliano';
const CLOCK = { moveMs: 600_000, windowMs: 60_000, sealed: false, botMs: 0 };
const MOVING_PHONE = { ...PHONE, reducedMotion: 'no-preference' };
const SEED = 36;
/** After this event the rivals veto nothing. Six who veto all they can play to the deck's end, in over 1,000 commands. */
const LAST_VETO_SEQ = 250;
/** Its multiples spread evenly between 0 and 1. */
const GOLDEN_RATIO = 0.618_033_988;

describeInBrowser('A phone of 360 × 640', () => {
  const site = openSite();

  async function sitWithBots(game, seats) {
    const guest = await site.addGuest(NAME);
    const { id } = await guest.api.createTable({ game, seats, bots: Array(seats - 1).fill('normal'), clock: CLOCK });
    return site.openTableAs(guest, `/table/${id}`, MOVING_PHONE);
  }

  it('shows both answers to "Resign" without scrolling', async () => {
    const page = await sitWithBots('popcorn', 4);
    await page.getByRole('button', { name: 'Settings' }).tap();
    await page.getByRole('button', { name: 'Resign' }).tap();
    const sheet = await page.getByRole('dialog').boundingBox();
    for (const name of ['Keep playing', 'Yes, resign']) {
      const { y, height } = await page.getByRole('button', { name }).boundingBox();
      expect(y + height).toBeLessThanOrEqual(sheet.y + sheet.height);
    }
  });

  describe.each(games.map(({ id }) => id))('%s', (game) => {
    it(
      'plays six seats to the end by touch, with nothing covered, small or off the screen',
      async () => {
        const people = await Promise.all(range(6).map(() => site.addGuest(NAME)));
        const match = await startSeededMatch(site, people, { game, seed: SEED, clock: CLOCK });
        const own = people.at(-1);
        const page = await site.visitAs(own, MOVING_PHONE);
        await page.addInitScript(() => localStorage.setItem('crumbtrail.autoPass', 'off'));
        await page.goto(`/table/${match.tableId}`);
        await promptOf(page).waitFor();
        expect(await page.locator('[data-testid^=seat-]').count()).toBe(6);

        const faults = new Set();
        const checkLayout = async () => (await page.evaluate(layoutProblems)).forEach((fault) => faults.add(fault));
        let taps = 0;
        async function answerByTouch({ seq }) {
          await untilAtSeq(page, seq);
          await page
            .locator('[data-testid=prompt] [aria-disabled=false], [data-playable]')
            .filter({ visible: true })
            .first()
            .waitFor();
          do {
            await checkLayout();
            if (await playStep(page, { byTouch: true, luck: (taps * GOLDEN_RATIO) % 1 })) taps++;
            await sleep(60);
          } while ((await seqOn(page)) === seq);
          await checkLayout();
        }
        for (let next; (next = await nextToMove(match));) {
          const { player, view } = next;
          const pass = view.legal.find(isPass);
          // A pass that is the only choice is tapped early on, and from then on it shows nothing new.
          const isDull = player.person === own ? view.legal.length === 1 && taps > 10 : view.seq > LAST_VETO_SEQ;
          if (pass && isDull) await player.person.send(match.id, pass, view.prompt.id);
          else await (player.person === own ? answerByTouch(view) : makeMove(match, next));
        }

        expect(taps).toBeGreaterThan(5);
        await page.getByRole('button', { name: 'Rematch' }).waitFor();
        await checkLayout();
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

    it('cuts off no prompt in a window of 800 × 600', async () => {
      const page = await sitWithBots(game, 4);
      await page.setViewportSize({ width: 800, height: 600 });
      for (let taps = 0; taps < 8; await sleep(100)) {
        expect((await page.evaluate(layoutProblems)).filter((fault) => fault.endsWith('cut off'))).toEqual([]);
        if (await playStep(page, { byTouch: true })) taps++;
      }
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
