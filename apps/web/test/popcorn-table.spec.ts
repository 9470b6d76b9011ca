import { popcorn } from '@crumbtrail/popcorn';
import { cardNamed, dealUntil, inHand, ofKind, playFlavour } from './popcorn-deals';
import { describeInBrowser, openSite, positionOn, promptOf, storyOf, untilUnlocked } from './site';

describeInBrowser('The Popcorn Sheep table', () => {
  const site = openSite();
  let guests;
  beforeAll(async () => {
    guests = await Promise.all(['Ada', 'Bruno', 'Celina'].map((name) => site.addGuest(name)));
  });

  it('lights up a card’s legal targets, and says why another card cannot be played', async () => {
    const { address, players } = await dealUntil(
      guests,
      (hand) => hand.includes('burnt-popcorn') && hand.includes('seat-kick'),
    );
    const [mover, victim] = players;
    const page = await site.openTableAs(mover, address);
    await untilUnlocked(page);

    await inHand(page, 'seat-kick').click();
    await promptOf(page).getByText('Your rivals’ buckets are empty.').waitFor();
    expect(await page.locator('[data-choice]').count()).toBe(0);

    await inHand(page, 'burnt-popcorn').click();
    expect(await page.locator('[data-choice]').count()).toBe(2);
    await page.getByTestId(`seat-${victim.seat}`).getByRole('button').click();
    await storyOf(page).getByText(`You aimed Burnt Popcorn at ~${victim.name}.`).waitFor();
  });

  it('takes a move, its target and a draw from the keyboard alone', async () => {
    const { address, players } = await dealUntil(guests, (hand) => hand.includes('burnt-popcorn'));
    const [mover, left, right] = players;
    const page = await site.openTableAs(mover, address);
    await untilUnlocked(page);
    await page.keyboard.press(String(mover.hand.indexOf('burnt-popcorn') + 1));
    await page.locator('[data-choice]:focus').waitFor();
    await page.keyboard.press('Tab');
    await page.keyboard.press('Enter');
    await storyOf(page).getByText(`at ~${right.name}.`).waitFor();

    for (const rival of [left, right]) await rival.send({ type: 'pass' });
    const next = await site.openTableAs(left, address);
    await untilUnlocked(next);
    await next.keyboard.press('d');
    await storyOf(page).getByText(`${left.name} drew instead of playing.`).waitFor();
  });

  it('names no card that its reader may not know, in the page, its source or its frames', async () => {
    const { address, matchId, players } = await dealUntil(guests, (hand) => hand.includes('dig-the-popper'));
    const [digger, reader, third] = players;
    const readers = [
      [await site.visitAs(reader), reader.hand],
      [await site.visit(), []],
    ];
    const received = new Map(readers.map(([page]) => [page, []]));
    for (const [page] of readers) {
      const keep = (text) => received.get(page).push(text);
      page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => keep(payload)));
      page.on('response', (response) => {
        const isAboutThisMatch = response.url().includes(address.split('/')[2]) || response.url().includes(matchId);
        if (isAboutThisMatch) keep(response.text());
      });
      await page.addInitScript(() => localStorage.setItem('crumbtrail.autoPass', 'off'));
      await page.goto(address);
      await promptOf(page).waitFor();
    }
    await digger.send({ type: 'play', card: 'dig-the-popper' });
    for (const rival of [reader, third]) await rival.send({ type: 'pass' });

    const onMenu = popcorn.houseCards
      .filter(({ kind }) => kind === 'fusion')
      .flatMap(({ id, recipe }) => [id, ...recipe]);
    const named = (text, nameOf) =>
      popcorn.houseCards.filter((card) => text.includes(nameOf(card))).map(({ id }) => id);
    for (const [page, hand] of readers) {
      await promptOf(page).getByText(`${digger.name} is digging`).waitFor();
      const known = [...new Set([...hand, 'dig-the-popper'])];
      const traffic = (await Promise.all(received.get(page))).join();
      expect(named(traffic, ({ id }) => `"${id}"`).sort()).toEqual(known.sort());
      // A counter's text names its veto, and the extinguisher's names what it puts out.
      const answeredBy = (id) => (id === 'butter-extinguisher' ? 'burnt-popcorn' : (cardNamed(id).answers ?? []));
      const shown = new Set([...known, ...onMenu, ...hand.flatMap(answeredBy)]);
      expect(named(await page.content(), ({ names }) => names.en).sort()).toEqual([...shown].sort());
    }
  });

  it('resumes in place after a reload', async () => {
    const { address, players } = await dealUntil(
      guests,
      (first, second) => ofKind('flavour', first) && ofKind('veto', second),
    );
    const [mover, rival] = players;
    const page = await site.openTableAs(rival, address);
    await playFlavour(mover);
    await page.locator('[data-reaction]').first().waitFor();
    const before = await positionOn(page);

    await page.reload();
    await untilUnlocked(page);
    expect(await positionOn(page)).toEqual(before);
    await page.locator('[data-reaction]').first().click();
    await storyOf(page).getByText('You vetoed').waitFor();
  });

  it('says so while the server is dead, and then delivers a veto thrown meanwhile, once', async () => {
    const { address, players } = await dealUntil(
      guests,
      (first, second) => ofKind('flavour', first) && ofKind('veto', second),
    );
    const [mover, rival] = players;
    const page = await site.openTableAs(rival, address);
    await playFlavour(mover);
    await untilUnlocked(page);

    await site.server.kill();
    await page.getByRole('status').getByText('Reconnecting…').waitFor();
    await page.locator('[data-reaction]').first().click();
    await site.server.restart();
    await storyOf(page).getByText('You vetoed').waitFor();
    expect(await page.getByText('Reconnecting…').count()).toBe(0);
    expect((await rival.view()).summary.hands[rival.seat]).toHaveLength(4);
  });

  it.each([
    ['no-preference', true],
    ['reduce', false],
  ])('with motion set to %s, cards fly: %s', async (reducedMotion, flies) => {
    const { address, players } = await dealUntil(guests, (hand) => ofKind('flavour', hand));
    const page = await site.openTableAs(players[1], address, { reducedMotion });
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      Element.prototype.animate = function (...args) {
        window.hasFlown = true;
        return animate.apply(this, args);
      };
    });
    await playFlavour(players[0]);
    await page.getByTestId('chain-card').waitFor();
    expect(await page.evaluate(() => window.hasFlown === true)).toBe(flies);
  });
});
