import { waitFor } from '@crumbtrail/testkit/services';
import { delayRendering, PHONE } from './browser';
import { cardNamed, dealUntil, inHand, ofKind, playFlavour } from './popcorn-deals';
import { describeInBrowser, openSite, promptOf, storyOf, untilChatLoaded } from './site';

const TIMED = { moveMs: null, windowMs: 60_000 };

const bothCanVeto = (mover, second, third) =>
  ofKind('flavour', mover) && ofKind('veto', second) && ofKind('veto', third);
const secondCanVeto = (mover, second) => ofKind('flavour', mover) && ofKind('veto', second);
const secondCannotVeto = (mover, second) => ofKind('flavour', mover) && !ofKind('veto', second);

/** A clock cannot be paused in its past, so its date is stopped first. */
async function freezeTimers(page) {
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now + 2000);
}

/** For a frozen page that shows a window. */
async function runPastTapGuard(page) {
  await page.clock.runFor(400);
  await page.locator('[data-reaction][aria-disabled=false]').first().waitFor();
}

describeInBrowser('A veto window', () => {
  const site = openSite();
  let guests;
  beforeAll(async () => {
    guests = await Promise.all(['Ada', 'Bruno', 'Celina'].map((name) => site.addGuest(name)));
  });

  /** `sent` lists the commands that leave the page. With `frozen`, its timers run only when the test says. */
  async function watch(player, address, { frozen = false, prepare = () => undefined, ...device } = {}) {
    const page = await site.visitAs(player, device);
    const sent = [];
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        const { event, data } = JSON.parse(payload);
        if (event === 'command') sent.push(data.command);
      }),
    );
    await prepare(page);
    if (frozen) await page.clock.install();
    await page.goto(address);
    await promptOf(page).waitFor();
    if (frozen) await freezeTimers(page);
    return { page, sent };
  }

  const vetoButton = (page) => page.locator('[data-reaction=veto]').last();
  const vetoWith = (player) => player.send({ type: 'veto', card: ofKind('veto', player.hand) });
  const handOf = async (player) => (await player.view()).summary.hands[player.seat];

  it('shows the same countdown in browsers whose clocks are 30 s fast and 30 s slow', async () => {
    const { address, players } = await dealUntil(guests, bothCanVeto, TIMED);
    const [mover, ...rivals] = players;
    const skewed = await Promise.all(
      [30_000, -30_000].map((skew, index) =>
        watch(rivals[index], address, { prepare: (page) => page.clock.setSystemTime(Date.now() + skew) }),
      ),
    );
    await playFlavour(mover);
    const { deadline } = (await mover.view()).prompt;

    for (const { page } of skewed) {
      expect(Math.abs((await page.evaluate(() => Date.now())) - Date.now())).toBeGreaterThan(20_000);
      // Not at the very start or end, where a ring that is merely stuck would be right.
      const isRight = async () => {
        const shown = Number(await page.getByRole('timer').textContent());
        const left = (deadline - Date.now()) / 1000;
        return left < 57 && left > 10 && Math.abs(shown - left) < 1.5;
      };
      await waitFor('the right countdown', isRight, 45_000);
    }
  });

  it('survives a reload, with the time that is left and a veto that still lands', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto, TIMED);
    const [mover, rival] = players;
    const { page } = await watch(rival, address);
    const secondsShown = async () => Number(await page.getByRole('timer').textContent());
    await playFlavour(mover);
    const { prompt } = await mover.view();
    await waitFor('the countdown to run', async () => (await secondsShown()) < 58);

    await page.reload();
    expect(await secondsShown()).toBeLessThan(58);
    expect((await mover.view()).prompt).toEqual(prompt);
    await page.locator('[data-reaction=veto][aria-disabled=false]').last().click();
    await storyOf(page).getByText('You vetoed').waitFor();
  });

  it('shows that a veto made offline is taken, and lands it once the line is back', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto);
    const [mover, rival] = players;
    let line;
    let isOffline = false;
    const route = (socket) => (isOffline ? socket.close() : (line = socket).connectToServer());
    const { page } = await watch(rival, address, { prepare: (each) => each.routeWebSocket(/\/ws$/, route) });
    await playFlavour(mover);
    await vetoButton(page).waitFor();
    isOffline = true;
    await line.close();

    await page.locator('[data-reaction=veto][aria-disabled=false]').last().click();
    const taken = page.getByRole('status').getByText('Your move is taken');
    await taken.waitFor();
    isOffline = false;
    await storyOf(page).getByText('You vetoed').waitFor();
    await taken.waitFor({ state: 'detached' });
  });

  it('lands one of two vetoes, and tells the loser by how many milliseconds', async () => {
    const { address, players } = await dealUntil(guests, bothCanVeto);
    const [mover, ...rivals] = players;
    const browsers = await Promise.all(rivals.map((rival) => watch(rival, address, { frozen: true })));
    await playFlavour(mover);
    for (const { page } of browsers) {
      await vetoButton(page).waitFor();
      await runPastTapGuard(page);
    }
    await Promise.all(browsers.map(({ page }) => vetoButton(page).click()));

    const hands = await waitFor('a veto to land', async () => {
      const both = await Promise.all(rivals.map(handOf));
      return both.flat().length === 9 && both;
    });
    const loser = hands.findIndex((hand) => hand.length === 5);
    expect(hands[loser]).toEqual(rivals[loser].hand);
    const receipt = await browsers[loser].page.getByRole('status').locator('span').textContent();
    expect(receipt).toMatch(
      new RegExp(`^Your .+ came (less than 1|[\\d,]+) ms after ~${rivals[1 - loser].name}’s card. You keep it.$`),
    );
    expect(await browsers[1 - loser].page.getByRole('status').count()).toBe(0);
  });

  it('gives a tap that just missed to the window that it was meant for, never to the next card', async () => {
    const { address, players } = await dealUntil(guests, bothCanVeto);
    const [mover, slow, quick] = players;
    const { page } = await watch(slow, address, { frozen: true });
    await playFlavour(mover);
    await vetoButton(page).waitFor();
    await runPastTapGuard(page);
    const place = await vetoButton(page).boundingBox();

    await vetoWith(quick);
    await page.getByTestId('chain-card').nth(1).waitFor();
    expect(await vetoButton(page).boundingBox()).toEqual(place);
    await page.keyboard.press('v');
    await page.getByRole('status').getByText(`after ~${quick.name}’s card`).waitFor();
    expect(await handOf(slow)).toEqual(slow.hand);
  });

  it('takes the veto for itself, though the turn before it was too brief to be tapped and the page is slow', async () => {
    const suits = (_, second, third) => secondCanVeto(second, third);
    const { address, players } = await dealUntil(guests, suits);
    const [first, second, rival] = players;
    const prepare = (each) => each.addInitScript(delayRendering, 0);
    const { page } = await watch(rival, address, { frozen: true, prepare });
    await first.send({ type: 'draw' });
    await promptOf(page).getByText(`${second.name}’s turn`).waitFor();

    await page.evaluate('renderLagMs = 500');
    await playFlavour(second);
    await page.waitForFunction(() => document.querySelector('[data-reaction=veto]'));
    await runPastTapGuard(page);
    await page.keyboard.press('v');
    await page.evaluate('renderLagMs = 0');
    await storyOf(page).getByText('You vetoed').waitFor();
  });

  it('ignores a key in its first instant, and then reacts to one', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto);
    const [mover, rival] = players;
    const { page, sent } = await watch(rival, address, { frozen: true });
    await playFlavour(mover);
    await vetoButton(page).waitFor();
    expect(await promptOf(page).textContent()).toContain(
      `If it stands, ~${mover.name} has ${cardNamed(ofKind('flavour', mover.hand)).points} point`,
    );

    await page.keyboard.press('p');
    await runPastTapGuard(page);
    await page.keyboard.press('v');
    await storyOf(page).getByText('You vetoed').waitFor();
    expect(sent).toEqual([{ type: 'veto', card: ofKind('veto', rival.hand) }]);
  });

  it('passes for a player with nothing to throw, if it is open', async () => {
    const { address, players } = await dealUntil(guests, secondCannotVeto);
    const [mover, idle] = players;
    const { sent } = await watch(idle, address);
    await playFlavour(mover);
    // The server may have taken it before the browser has told us of it.
    await waitFor('the pass', async () => sent.length > 0 && (await idle.view()).legal.length === 0);
    expect(sent).toEqual([{ type: 'pass' }]);
  });

  it.each([
    ['who holds a veto', secondCanVeto, false],
    ['who has turned that off', secondCannotVeto, true],
  ])('never passes for a player %s', async (_, suits, turnsOff) => {
    const { address, players } = await dealUntil(guests, suits);
    const [mover, rival] = players;
    const { page, sent } = await watch(rival, address, { frozen: true });
    if (turnsOff) {
      await page.getByRole('button', { name: 'Settings' }).click();
      await page.getByRole('switch', { name: 'Pass for me' }).uncheck();
    }
    await playFlavour(mover);
    await page.getByRole('button', { name: 'Pass', exact: true }).waitFor();
    await page.clock.runFor(4000);
    expect((await rival.view()).legal).toContainEqual({ type: 'pass' });
    expect(sent).toEqual([]);
  });

  it('looks the same whoever has passed', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto);
    const [mover, , third] = players;
    await playFlavour(mover);
    const markup = async () => {
      const { page } = await watch(mover, address);
      await untilChatLoaded(page);
      return page.locator('main, aside').evaluateAll((parts) => parts.map((part) => part.innerHTML));
    };
    const before = await markup();
    await third.send({ type: 'pass' });
    expect(before.join()).toContain('You play');
    expect(await markup()).toEqual(before);
  });

  it('offers no pass by default, being sealed', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto, TIMED);
    const [mover, rival] = players;
    const { page } = await watch(rival, address);
    await playFlavour(mover);
    await vetoButton(page).waitFor();
    expect(await page.getByRole('button', { name: 'Pass', exact: true }).count()).toBe(0);
  });

  it('is calm for a small move, and after a veto is red and buzzes the phone of whoever was vetoed', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto, { ...TIMED, quickMs: 30_000 });
    const [mover, rival] = players;
    const prepare = (each) => each.addInitScript('buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern)');
    const { page } = await watch(mover, address, { ...PHONE, prepare });
    await inHand(page, ofKind('flavour', mover.hand)).tap();
    await page.locator('[data-confirm][aria-disabled=false]').tap();
    await page.locator('[data-testid=prompt][data-stakes=low]').waitFor();
    expect(Number(await page.getByRole('timer').textContent())).toBeLessThanOrEqual(30);
    await page.evaluate('buzzes.length = 0');

    await vetoWith(rival);
    await page.locator('[data-testid=prompt][data-stakes=high]').waitFor();
    expect(Number(await page.getByRole('timer').textContent())).toBeGreaterThan(30);
    await waitFor('a buzz', () => page.evaluate('buzzes.length === 1'));
  });

  it('stops the bank that its mover was drawing on, and every seat shows its own', async () => {
    const { address, players } = await dealUntil(guests, secondCanVeto, { ...TIMED, moveMs: 100, bankMs: 600_000 });
    const [mover, rival] = players;
    const { page } = await watch(rival, address);
    const bankOf = ({ seat }) => page.getByTestId(`seat-${seat}`).getByTestId('bank');
    await bankOf(mover)
      .getByText(/^9:[0-5]\d$/)
      .waitFor();
    expect(await page.getByRole('timer').getAttribute('aria-label')).toMatch(/in the time bank$/);

    await playFlavour(mover);
    await vetoButton(page).waitFor();
    const seconds = Math.ceil((await mover.view()).prompt.bank.leftMs[mover.seat] / 1000);
    expect(await bankOf(mover).getAttribute('aria-label')).toBe(`${seconds} seconds in the time bank`);
    expect(await bankOf(rival).textContent()).toBe('10:00');
  });

  describe('leaves time to choose the next move', () => {
    const BURN = 'burnt-popcorn';
    const pass = (players) => Promise.all(players.map((player) => player.send({ type: 'pass' })));

    /** The second player, who could veto the open window, has chosen to burn the third's bucket. */
    async function chooseAhead() {
      const suits = (mover, second) =>
        secondCanVeto(mover, second) && second.includes(BURN) && ofKind('flavour', second);
      const { address, players } = await dealUntil(guests, suits);
      const [mover, next, third] = players;
      await playFlavour(mover);
      const { page, sent } = await watch(next, address, PHONE);
      const place = await vetoButton(page).boundingBox();
      await inHand(page, BURN).tap();
      await page.getByTestId(`seat-${third.seat}`).locator('[data-choice]').tap();
      await promptOf(page).getByText(`you will play Burnt Popcorn on ~${third.name}`).waitFor();
      expect([await vetoButton(page).boundingBox(), sent]).toEqual([place, []]);
      return { page, sent, next, third };
    }

    it('which is sent, once, when the turn comes', async () => {
      const { page, sent, next, third } = await chooseAhead();
      await pass([next, third]);
      await page.getByTestId('chain-card').getByText('Burnt Popcorn').waitFor();
      expect(sent).toEqual([{ type: 'play', card: BURN, target: third.seat }]);
    });

    it('which may be another card, on second thoughts', async () => {
      const { page, sent, next, third } = await chooseAhead();
      const card = ofKind('flavour', next.hand);
      await inHand(page, card).tap();
      await page.getByRole('button', { name: 'Play next' }).tap();
      await pass([next, third]);
      await promptOf(page).getByRole('heading', { name: 'You play ' }).waitFor();
      expect(sent).toEqual([{ type: 'play', card }]);
    });

    it('which is not sent if it was put down', async () => {
      const { page, sent, next, third } = await chooseAhead();
      await inHand(page, BURN).tap();
      await pass([next, third]);
      await page.locator('[aria-disabled=false]', { hasText: 'Draw' }).tap();
      await waitFor('the draw', () => sent.length > 0);
      expect(sent).toEqual([{ type: 'draw' }]);
    });
  });

  it('passes by itself on small moves for a player alone with bots, once they ask, though they hold a veto', async () => {
    const [person] = guests;
    for (;;) {
      const clock = { moveMs: null, windowMs: null, botMs: 0 };
      const { id, matchId } = await person.api.createTable({ game: 'popcorn', seats: 2, bots: ['normal'], clock });
      const { legal } = await waitFor('a question', () =>
        person.view(matchId).then((view) => view.legal.length > 0 && view),
      );
      const { events } = await person.call(`/matches/${matchId}/events`);
      const played = events.find(({ type }) => type === 'CardPlayed');
      if (!legal.some(({ type }) => type === 'veto') || cardNamed(played.card).kind !== 'flavour') continue;
      const { page, sent } = await watch(person, `/table/${id}`);
      await page.getByRole('button', { name: 'Settings' }).click();
      expect(sent).toEqual([]);
      await page.getByRole('switch', { name: 'Pass on small moves' }).check();
      await promptOf(page).getByText('Your turn').waitFor();
      expect(sent).toEqual([{ type: 'pass' }]);
      break;
    }
  });
});
