import { PHONE } from './browser';
import { dealsOf } from './deals';
import { layoutProblems } from './layout';
import { playByMouse, resultOf, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, promptOf, storyOf, untilChatLoaded, untilUnlocked } from './site';

const { cardNamed, dealUntil, inHand, ofKind } = dealsOf('happy-hour');
const BORA = { type: 'answer', add: [], salad: false, water: false };

describeInBrowser('The Happy Hour table', () => {
  const site = openSite();
  let guests;
  beforeAll(async () => {
    guests = await Promise.all(['Ada', 'Bruno', 'Celina'].map((name) => site.addGuest(name)));
  });

  const boardOn = (page) => page.getByRole('region', { name: 'Your board' });
  const confirm = (page) => page.locator('[data-confirm][aria-disabled=false]').click();
  const waitingIn = async (players) => {
    const [seat] = (await players[0].view()).summary.waiting;
    return players.find((player) => player.seat === seat);
  };

  it('builds a meal by taps, shows its free places, and previews the bill that is then paid', async () => {
    const { address, players } = await dealUntil(guests, (hand) => hand.includes('cerveja') && ofKind('dessert', hand));
    const [inviter] = players;
    const dessert = cardNamed(ofKind('dessert', inviter.hand));
    const page = await site.openTableAs(inviter, address);
    const meal = page.getByTestId('meal');
    expect(await meal.textContent()).toBe('Main or portionSideDrinkDessert');

    await inHand(page, 'salad').click();
    await promptOf(page).getByText('Only dishes can be served.').waitFor();
    await inHand(page, 'cerveja').click();
    await inHand(page, dessert.id).click();
    await meal.getByText(dessert.names.en).waitFor();
    const [points, liver] = [1 + dessert.points, 1 + dessert.damage.liver];
    await boardOn(page)
      .getByRole('img', { name: `liver 0 → ${liver}` })
      .waitFor();
    expect(await boardOn(page).getByRole('img', { name: '0 points' }).textContent()).toBe(`0 → ${points}`);
    await confirm(page);
    await storyOf(page).getByText('You served').waitFor();

    const guest = await waitingIn(players);
    await guest.send(BORA);
    await inHand(page, 'figonovon').click();
    await boardOn(page).getByText(`stops liver ${liver} · side effect: stomach 2`).waitFor();
    await confirm(page);
    await guest.send({ type: 'settle', water: false, remedies: [] });
    await page.getByRole('status').getByText('You took Figonovon.').waitFor();
    expect((await inviter.view()).summary.boards[inviter.seat]).toMatchObject({
      points,
      liver: 0,
      stomach: 2 + dessert.damage.stomach,
      pills: 2,
    });
  });

  /** Serves a dessert, until the guest whom it falls to has a hand that suits. */
  async function inviteGuestWho(suits) {
    for (;;) {
      const dealt = await dealUntil(guests, (first, ...others) => ofKind('dessert', first) && others.some(suits));
      await dealt.players[0].send({ type: 'serve', cards: [ofKind('dessert', dealt.players[0].hand)] });
      const guest = await waitingIn(dealt.players);
      if (suits(guest.hand)) return { dealt, guest };
    }
  }

  it('names the six answers, and takes a salad with a friend from the keyboard alone', async () => {
    const { dealt, guest } = await inviteGuestWho((hand) => hand.includes('friend'));
    const colleague = dealt.players.slice(1).find((player) => player !== guest);
    const page = await site.openTableAs(guest, dealt.address);
    await untilUnlocked(page);

    await page.keyboard.press('a');
    expect(await page.getByRole('dialog').locator('li b').allTextContents()).toEqual([
      'Bora',
      'Desce mais que tá pouco',
      'Tô suave na nave',
      'Tô de boa',
      'Pera, sempre cabe mais um',
      'Só se for para todo mundo',
    ]);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: 'Tô suave na nave Just a salad: skip the food' })
      .press('Enter');
    await page.keyboard.press(String(guest.hand.indexOf('friend') + 1));
    await page.locator('[data-choice]:focus').waitFor();
    await page.keyboard.press('Enter');
    await promptOf(page).getByText('just a salad · room for one more').waitFor();
    await page.keyboard.press('g');
    await storyOf(page).getByText(`You brought ~${colleague.name} along.`).waitFor();
    expect((await guest.view()).summary).toMatchObject({ waiting: [colleague.seat] });
    expect((await guest.view()).summary.hands[guest.seat]).not.toContain('salad');
  });

  it('fits the longest answer on a phone’s button', async () => {
    const { dealt, guest } = await inviteGuestWho((hand) => hand.includes('friend') && ofKind('drink', hand));
    const page = await site.openTableAs(guest, dealt.address, PHONE);
    await untilUnlocked(page);
    for (const card of [ofKind('drink', guest.hand), 'friend']) await inHand(page, card).tap();
    await promptOf(page).getByText('Desce mais que tá pouco +1').waitFor();
    expect(await page.evaluate(layoutProblems)).toEqual([]);
  });

  it('carries the inviter’s patter to the others, as text, and keeps it over a reload', async () => {
    const { address, players } = await dealUntil(guests, () => true);
    const [speaker, listener] = [
      await site.openTableAs(players[0], address, PHONE),
      await site.openTableAs(players[1], address),
    ];
    await speaker.getByTestId('patter').tap();
    await speaker.getByRole('button', { name: 'After that meeting' }).tap();
    await listener.getByTestId('patter').getByText('After that meeting, you have earned this.').waitFor();

    const words = '<img src=x onerror=alert(1)> {só} uma!';
    await speaker.getByRole('dialog').waitFor({ state: 'detached' });
    await speaker.getByTestId('patter').tap();
    await speaker.getByLabel('In your own words').pressSequentially(words);
    await speaker.getByRole('button', { name: 'Say it' }).tap();
    await listener.getByTestId('patter').getByText(words).waitFor();
    await listener.reload();
    await storyOf(listener).getByText(`~${players[0].name}: “${words}”`).waitFor();
    expect(await listener.locator('img').count()).toBe(0);
  });

  it('looks the same to a rival whatever a diner has secretly chosen', async () => {
    const { address, players } = await dealUntil(guests, (hand) => hand.includes('cerveja'));
    const [inviter] = players;
    await inviter.send({ type: 'serve', cards: ['cerveja'] });
    const guest = await waitingIn(players);
    await guest.send(BORA);
    const page = await site.openTableAs(guest, address);
    const screen = async () => [
      await page.locator('body').innerText(),
      await page.getByRole('img').evaluateAll((all) => all.map((image) => image.ariaLabel)),
    ];
    await Promise.all([untilChatLoaded(page), untilUnlocked(page)]);
    const [text, pictures] = await screen();

    await inviter.send({ type: 'settle', water: false, remedies: ['figonovon', 'vomitol'] });
    await page.getByText('Has chosen').waitFor();
    expect(await screen()).toEqual([text.replace('Choosing…', 'Has chosen'), pictures]);
  });

  it(
    'lets a dead player stay to watch, and replays their match to the same result',
    async () => {
      // Everyone eats all that they can and takes no remedy, until Ada is the first to die.
      const [ada] = guests;
      const size = ({ cards = [], add = [], remedies = [], salad, water, type }) =>
        (type === 'redraw' ? 0 : cards.length + add.length) - 9 * (remedies.length + Boolean(salad || water));
      const diesEarly = async (matchId) => {
        for (;;) {
          const views = await Promise.all(guests.map((guest) => guest.view(matchId)));
          const { boards, waiting } = views[0].summary;
          if (waiting.length === 0 || !boards[0].alive) return waiting.length > 0;
          const { legal } = views[waiting[0]];
          await guests[waiting[0]].send(matchId, legal.toSorted((a, b) => size(b) - size(a))[0]);
        }
      };
      let dealt;
      do dealt = await dealUntil(guests, () => true);
      while (!(await diesEarly(dealt.matchId)));

      const page = await site.openTableAs(ada, dealt.address);
      await page.getByText('You have died, but you can stay and watch.').waitFor();
      await page.getByRole('heading', { name: /Last round/ }).waitFor();
      const others = await Promise.all(guests.slice(1).map((guest) => site.openTableAs(guest, dealt.address)));
      await Promise.all(others.map((other) => playByMouse(other)));
      const result = await resultOf(page).getByRole('list').textContent();
      expect(result).toMatch(/You\s*Guest · \d+ points, but dead/);

      await page.getByRole('link', { name: 'Replay' }).click();
      await page.getByRole('button', { name: 'End', exact: true }).click();
      expect(await resultOf(page).getByRole('list').textContent()).toBe(result);
    },
    WHOLE_MATCH_MS,
  );
});
