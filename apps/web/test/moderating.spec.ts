import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { dealsOf } from './deals';
import { dealRanked, matchAt, playUntilRated, startMatch } from './matches';
import { resultOf, WHOLE_MATCH_MS } from './player';
import { describeInBrowser, openSite, PASSWORD, promptOf, storyOf } from './site';

const AWKWARD = 'I was <b>first</b> {honest}!';

jest.setTimeout(WHOLE_MATCH_MS);

describeInBrowser('A new site', () => {
  const site = openSite();

  it('lets the host become admin by the printed link, once, and make a moderator', async () => {
    const moderator = await site.addAccount('Judith');
    const [link] = /\/setup\/#\S+/.exec(site.server.process.stdout);
    const page = await site.visit();
    await page.goto(link);
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Create the admin account' }).click();
    await page.getByRole('button', { name: 'I have saved it' }).click();
    await page.getByRole('button', { name: 'Manage Judith' }).click();
    await page.getByRole('radio', { name: 'Moderator' }).check();
    await page.getByRole('button', { name: 'Set the role' }).click();
    await page.getByText('Moderator · since').waitFor();
    await page.getByText('npm run demo').waitFor();
    expect((await moderator.api('GET /me/status')).role).toBe('moderator');
    const running = page.getByRole('region', { name: 'How the site is running' });
    await running.getByRole('heading', { name: '1 node' }).waitFor();
    expect(await running.textContent()).toMatch(/Database.*Version \d.*FeedIn-process.*OutboxEmpty/);

    const stranger = await site.visit();
    await stranger.goto(link);
    await stranger.getByLabel('Password').fill(PASSWORD);
    await stranger.getByRole('button', { name: 'Create the admin account' }).click();
    await stranger.getByText('is not right').waitFor();
    await stranger.goto('/');
    await stranger.getByText('Nobody has played here yet').waitFor();
    expect(await stranger.getByText('npm run demo').count()).toBe(0);
    await page.goto('/');
    await page.getByText('npm run demo').waitFor();

    await stranger.goto('/admin/');
    await stranger.getByRole('heading', { name: 'This is not open to you' }).waitFor();
  });
});

describeInBrowser('Moderation', () => {
  // A window that never runs out by itself, so that only the two vetoes decide the race.
  const site = openSite({
    env: {
      CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD,
      CRUMBTRAIL_RANKED_MOVE_MS: '600000',
      CRUMBTRAIL_RANKED_WINDOW_MS: '60000',
    },
  });
  const ratingOf = async ({ api, name }) => (await api.profile(name)).ratings.popcorn;
  const isVeto = (card) => dealsOf('popcorn').cardNamed(card).kind === 'veto';
  let moderator;
  beforeAll(async () => {
    moderator = await site.addAccount('Judith');
    await site.postgres.query("update users set role = 'moderator' where name = 'Judith'");
  });

  async function open(account, address, options?) {
    const page = await site.visitAs(account, options);
    await page.goto(address);
    return page;
  }

  const openAsAdmin = async () => open(await site.admit('admin', (api) => api.signIn('admin', PASSWORD)), '/admin/');

  /** Nobody can choose the cards, so they draw until one can play while two others hold a veto. Null if the match ends first. */
  async function drawUntilRace(accounts, { id, matchId }) {
    await playUntilRated(await matchAt(id, accounts));
    for (;;) {
      const views = await Promise.all(accounts.map((account) => account.view(matchId)));
      const index = views.findIndex(({ legal }) => legal.length > 0);
      if (index < 0) return null;
      const { legal } = views[index];
      const play = legal.find(({ type, target }) => type === 'play' && target === undefined);
      const racers = accounts.filter(
        (_, other) => other !== index && views[other].summary.hands[views[other].seat].some(isVeto),
      );
      if (play && racers.length >= 2) return { mover: accounts[index], play, racers };
      await accounts[index].send(matchId, legal.find(({ type, card }) => type === 'draw' || !isVeto(card)) ?? legal[0]);
    }
  }

  it('takes a lost race from the receipt to a void, and the ratings return', async () => {
    const accounts = await Promise.all(['Ana', 'Bartek', 'Célia', 'Darek'].map((name) => site.addAccount(name)));
    let table, race;
    while (!race) race = await drawUntilRace(accounts, (table = await dealRanked(accounts)));
    const before = await Promise.all(accounts.map(ratingOf));
    const [quick, slow] = race.racers;

    // The slower player's commands are held on the way, as a bad connection would hold them.
    const loser = await site.visitAs(slow, PHONE);
    const held = [];
    await loser.routeWebSocket(/\/ws$/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((frame) =>
        JSON.parse(frame).event === 'command' ? held.push(() => server.send(frame)) : server.send(frame),
      );
    });
    await loser.goto(`/table/${table.id}`);
    const winner = await open(quick, `/table/${table.id}`);
    await race.mover.send(table.matchId, race.play);
    const veto = (page) => promptOf(page).locator('[data-reaction=veto][aria-disabled=false]').first().click();
    await veto(loser);
    await waitFor('the slow veto to be sent', () => held.length > 0);
    await veto(winner);
    await storyOf(winner).getByText('You vetoed').waitFor();
    held[0]();

    await loser.getByRole('button', { name: 'Story' }).click();
    const receipt = loser.getByRole('dialog').locator('p', { hasText: 'You keep it' });
    const [margin] = /(less than )?[\d,]+ ms/.exec(await receipt.textContent());
    await receipt.getByRole('button', { name: 'Dispute' }).click();
    await loser.getByRole('radio', { name: 'Timing' }).check();
    await loser.getByText(`lost the race by ${margin}`).waitFor();
    await loser.getByRole('button', { name: 'I still want to dispute it' }).click();
    await loser.getByLabel('What went wrong?').fill(AWKWARD);
    await loser.getByRole('button', { name: 'Send to a moderator' }).click();
    await loser.getByText('Your dispute is filed').waitFor();
    await loser.goto('/disputes/');
    await loser.getByText('Waiting for the match to end').waitFor();

    const desk = await open(moderator, '/moderation/');
    await desk.getByText('No dispute is here.').waitFor();
    for (const { api } of accounts.filter((account) => account !== quick))
      await api.matchRequest(table.matchId, 'leave');
    await waitFor('the result', async () => (await ratingOf(quick)).matches > before[accounts.indexOf(quick)].matches);
    const after = await Promise.all(accounts.map(ratingOf));

    await resultOf(winner).locator('strong').first().waitFor();
    await desk.getByRole('button', { name: 'Look again' }).click();
    await desk.getByRole('link', { name: 'Open' }).click();
    await desk.getByRole('heading', { name: `“${AWKWARD}”` }).waitFor();
    await desk.getByTestId('finding').getByText(`lost the race by ${margin}`).waitFor();
    for (const part of [desk.getByTestId('finding'), desk.getByRole('region', { name: 'Who could have reacted' })]) {
      await part.getByRole('link', { name: slow.name }).first().waitFor();
    }
    await desk.getByText('Record verified').waitFor();
    expect(await desk.getByTestId('lane').filter({ hasText: slow.name }).textContent()).toMatch(
      /ms round trip.*refused: too late/,
    );
    await desk
      .getByRole('region', { name: /come first$/ })
      .getByText(`${slow.name} vetoed`)
      .waitFor();

    const times = desk.getByRole('region', { name: 'Time for each move' });
    expect(await times.locator('a[aria-current=true]').allTextContents()).toEqual([
      expect.stringMatching(/^[\d.]+ s$/),
    ]);

    await desk.getByLabel('Note to the players').fill('Your line was slow.');
    await desk.getByRole('button', { name: 'Open the replay here' }).click();
    await desk.getByRole('button', { name: 'Back to the audit' }).click();
    await desk.getByRole('radio', { name: 'Uphold' }).check();
    // On a site this small, the preview ends before it has any progress to show.
    const halfway = { players: [], laterMatches: 0, otherAccounts: 0, progress: 0.5 };
    await desk.route('**/void-preview*', (route) => route.fulfill({ json: halfway }));
    await desk.getByRole('switch', { name: 'Void the match' }).check();
    await desk.getByText('Working out what a void would change: 50%').waitFor();
    await desk.locator('[data-unavailable]', { hasText: 'Record the verdict' }).waitFor();
    await desk.unrouteAll({ behavior: 'wait' });
    for (const [index, { name }] of accounts.entries()) {
      const line = `${name} ${after[index].rating} → ${before[index].rating}`;
      await desk.getByRole('region', { name: 'If voided' }).getByText(line).waitFor();
    }
    await desk.getByRole('button', { name: 'Record the verdict' }).click();
    await desk.getByText('Match voided').waitFor();

    await waitFor(
      'the ratings to return',
      async () => (await ratingOf(quick)).matches === before[accounts.indexOf(quick)].matches,
    );
    expect(await Promise.all(accounts.map(ratingOf))).toEqual(before);
    expect(after).not.toEqual(before);
    await loser.getByText('The moderator wrote: “Your line was slow.”', { exact: true }).waitFor();
    await loser.getByText('The match is void').waitFor();
    await resultOf(winner).getByText('A moderator has voided this match').waitFor();
    expect(await resultOf(winner).locator('strong').count()).toBe(0);

    const admin = await openAsAdmin();
    await admin.getByRole('link', { name: 'Open the dispute' }).first().click();
    await admin.getByRole('heading', { name: `“${AWKWARD}”` }).waitFor();
  });

  it('disputes a meal from the replay, and shows its audit on a phone', async () => {
    const guests = await Promise.all(['Eva', 'Filip', 'Gil'].map((name) => site.addGuest(name)));
    const { matchId, players } = await dealsOf('happy-hour').dealUntil(guests, () => true);
    await players[0].send((await players[0].view()).legal[0]);
    for (const { api } of guests) await api.matchRequest(matchId, 'leave');

    const page = await open(players[0], `/replay/${matchId}?seq=1`);
    await page.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('button', { name: 'Dispute this' }).click();
    await page.getByRole('radio', { name: 'Timing' }).check();
    await page.getByRole('heading', { name: 'Meal 1: what the server saw' }).waitFor();
    await page.getByText('it was accepted').waitFor();
    await page.getByRole('button', { name: 'I still want to dispute it' }).click();
    await page.getByRole('button', { name: 'Send to a moderator' }).click();
    await page.getByText('Your dispute is filed').waitFor();

    const [{ id }] = (await moderator.api('GET /disputes', { query: { game: 'happy-hour' } })).disputes;
    const desk = await open(moderator, `/audit/?dispute=${id}`, PHONE);
    await desk.getByRole('heading', { name: `${players[0].name} disputes this.` }).waitFor();
    await desk.getByRole('link', { name: 'Moderate' }).waitFor();
    const sticksOut = (parts) =>
      parts.filter((part) => part.getBoundingClientRect().right > innerWidth).map((part) => part.textContent);
    expect(await desk.locator('nav a, section, [data-testid=lane] span').evaluateAll(sticksOut)).toEqual([]);
    // Another test needs the queue empty.
    await moderator.call(`/disputes/${id}/verdict`, { outcome: 'dismissed', void: false, note: '' });
  });

  it('takes teaming up from a dispute to its pair, who are kept apart, and on to a note on one of them', async () => {
    const guests = await Promise.all(['Olga', 'Piotr', 'Rita'].map((name) => site.addGuest(name)));
    const { id: matchId } = await startMatch(guests, { seats: 3 });
    for (const { api } of guests) await api.matchRequest(matchId, 'leave');

    const page = await open(guests[0], `/replay/${matchId}?seq=1`, PHONE);
    await page.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('button', { name: 'Dispute this' }).click();
    await page.getByRole('radio', { name: 'Teaming up' }).check();
    await page.getByLabel('Who?').selectOption({ label: '~Piotr' });
    await page.getByLabel('With whom?').selectOption({ label: '~Rita' });
    await page.getByLabel('What went wrong?').fill('He always counters for her.');
    await page.getByRole('button', { name: 'Send to a moderator' }).click();
    await page.getByText('Your dispute is filed').waitFor();
    expect(await page.getByTestId('finding').count()).toBe(0);

    const desk = await open(moderator, '/moderation/');
    const row = desk.getByRole('listitem').filter({ hasText: 'Teaming up' });
    await row.getByText('~Piotr and ~Rita').waitFor();
    await row.getByRole('link', { name: 'Open' }).click();
    const pair = desk.getByTestId('pair');
    await pair.getByRole('button', { name: 'Keep them apart' }).click();
    await pair.getByRole('button', { name: 'Keep apart' }).click();
    await pair.getByText('Kept apart').waitFor();
    expect(await desk.getByTestId('finding').count()).toBe(0);
    await desk.getByRole('button', { name: 'Record the verdict' }).click();
    await desk.getByText('Dispute dismissed').waitFor();

    await pair.getByRole('link', { name: '~Rita' }).first().click();
    await desk.getByRole('region', { name: 'Measures' }).getByText('Kept apart').waitFor();
    await desk.getByText('He always counters for her.').waitFor();
    await desk.getByLabel('A note that only the staff can read').fill(AWKWARD);
    await desk.getByRole('button', { name: 'Add the note' }).click();
    await desk.getByRole('region', { name: 'Staff notes' }).getByRole('listitem').getByText(AWKWARD).waitFor();
  });

  it('points out a new account on a banned one’s browser, and takes a report that names both', async () => {
    const page = await site.visit(PHONE);
    async function signUp(name) {
      await page.goto('/account/?new');
      await page.getByRole('main').getByText('keyed hashes').waitFor();
      await page.getByLabel('Name').fill(name);
      await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
      await page.locator('form [type=submit]').click();
      await page.getByRole('button', { name: 'I have saved it' }).waitFor();
      await page.goto('/account/');
      await page.getByRole('heading', { name }).waitFor();
    }
    await signUp('Sockfoot');
    const { id } = await moderator.api.profile('Sockfoot');
    await waitFor('the browser to be noted', () =>
      page.evaluate(async () => (await (await fetch('/api/v1/me/data')).json()).browsersAndAddresses.length > 0),
    );
    await page.evaluate(() => fetch('/api/v1/sessions/current', { method: 'DELETE' }));
    await moderator.call('/measures', { kind: 'ban', user: id, forMs: 3_600_000 });
    await signUp('Puppet');

    const witness = await site.visit(PHONE);
    await witness.goto('/players/Puppet');
    await witness.getByRole('button', { name: 'Report' }).click();
    await witness.getByRole('radio', { name: 'Several accounts' }).check();
    for (const [name, outcome] of [
      ['Nobody', 'No other account has that name.'],
      ['sockfoot', 'A moderator will look at it.'],
    ]) {
      await witness.getByLabel('The other account’s name').fill(name);
      await witness.getByRole('button', { name: 'Send report' }).click();
      await witness.getByText(outcome).waitFor();
    }

    const reports = async () => (await moderator.api('GET /reports', { query: { reason: 'accounts' } })).items;
    await waitFor('both reports', async () => (await reports()).length === 2);
    const desk = await site.visitAs(moderator);
    await desk.goto('/moderation/');
    const rows = desk.getByRole('listitem').filter({ hasText: /Banned: Sockfoot.*Shared 1 browser.*Households/ });
    await rows.getByText('Puppet came on a browser of Sockfoot').waitFor();
    await rows.getByText('reported Puppet with Sockfoot').waitFor();
    for (const report of await reports())
      await moderator.api('POST /reports/:id/closure', { params: { id: report.id } });

    await desk.goto('/players/Puppet');
    await desk.getByRole('link', { name: 'Moderator’s page' }).click();
    await desk.getByRole('region', { name: 'Shared browsers' }).getByRole('link', { name: 'Sockfoot' }).click();
    await desk.getByText('Banned, until').waitFor();
  });

  it('offers an audit of a public replay, and not of one that it could not open', async () => {
    const player = await site.addGuest('Ivo');
    for (const visibility of ['public', 'unlisted']) {
      const { id } = await startMatch([player], { seats: 2, visibility });
      await player.api.matchRequest(id, 'leave');
      const page = await open(moderator, `/replay/${id}?seq=1`);
      await page.getByRole('button', { name: 'More', exact: true }).click();
      await page
        .getByRole('dialog')
        .getByRole('link', { name: /^Download/ })
        .first()
        .waitFor();
      await waitFor(
        'the offer to be right',
        async () => (await page.getByRole('link', { name: 'Audit this' }).count()) === Number(visibility === 'public'),
      );
    }
  });

  it('takes a card’s name from a visitor who is signed out, and hides it', async () => {
    const owner = await site.addAccount('Kasia');
    const template = await (await fetch(`${site.server.origin}/api/v1/card-templates/popcorn`)).text();
    const file = new Blob([template, 'novelty,flavour,4,2,,,,Foul word,,,']);
    const { hash } = await owner.api.uploadCardSet(file, { game: 'popcorn' });
    const visitor = await site.visit(PHONE);
    await visitor.goto(`/games/popcorn/sets/?set=${hash}`);
    await visitor.getByText('Report a card’s name').tap();
    await visitor.getByRole('combobox', { name: 'Card' }).selectOption({ label: 'Foul word' });
    await visitor.getByRole('button', { name: 'Report name' }).tap();
    await visitor.getByRole('button', { name: 'Reported' }).waitFor();

    const desk = await open(moderator, '/moderation/');
    await desk.getByRole('button', { name: 'Hide this card’s name' }).click();
    await desk.getByText('Card’s name hidden').waitFor();
    await desk.getByRole('button', { name: 'Hide this card’s name' }).waitFor({ state: 'detached' });
    await visitor.reload();
    await visitor
      .getByRole('listitem')
      .getByText(/^Card \d+$/)
      .waitFor();
    expect(await visitor.content()).not.toContain('Foul word');
  });

  it('gives the chat box back when a mute runs out', async () => {
    const talker = await site.addAccount('Tadeusz');
    const { id } = await talker.api.createTable({ game: 'popcorn', seats: 2 });
    const page = await site.visitAs(talker);
    await page.goto(`/table/${id}`);
    await page.getByLabel('Write a message').fill('Half typed');
    const user = await talker.api.me();
    await moderator.api('POST /measures', { body: { kind: 'mute', user: user.id, forMs: 5000 } });
    await page.getByRole('status').getByText('You are muted').waitFor();
    expect(await page.getByLabel('Write a message').inputValue()).toBe('Half typed');
  });

  it('acts on a report during a match, bans on an open page, and lets an admin reverse it', async () => {
    const [rude, hurt] = await Promise.all(['Rudolf', 'Helena'].map((name) => site.addAccount(name)));
    const { id } = await rude.api.createTable({ game: 'popcorn', seats: 2, clock: { moveMs: null, windowMs: null } });
    await hurt.api.sit(id);
    const [offender, victim] = [
      await site.openTableAs(rude, `/table/${id}`),
      await site.openTableAs(hurt, `/table/${id}`),
    ];
    const desk = await open(moderator, '/moderation/');
    await desk.getByRole('region', { name: 'Reports' }).waitFor();
    await rude.api.chat(id, { text: AWKWARD });
    await victim.getByRole('button', { name: 'Mute or report Rudolf' }).click();
    await victim.getByRole('button', { name: 'Report message' }).click();
    await victim.getByRole('button', { name: 'Reported' }).waitFor();

    await desk.getByRole('button', { name: 'Look again' }).click();
    await desk.getByRole('region', { name: 'Reports' }).getByText(AWKWARD).waitFor();
    await desk.getByRole('button', { name: 'Hide this message' }).click();
    await victim.getByRole('log', { name: 'Chat' }).getByText(AWKWARD).waitFor({ state: 'detached' });
    await desk.getByRole('button', { name: 'Hide this message' }).waitFor({ state: 'detached' });
    await desk.reload();
    await desk.getByRole('button', { name: 'Act on Rudolf' }).waitFor();
    expect(await desk.getByRole('button', { name: 'Hide this message' }).count()).toBe(0);
    for (const [measure, felt] of [
      ['Mute', 'You are muted'],
      ['Ban', 'You are banned'],
    ]) {
      await desk.getByRole('button', { name: 'Act on Rudolf' }).click();
      await desk.getByLabel('Measure').selectOption({ label: measure });
      await desk.getByLabel('Note to them').fill('Be kind.');
      expect(await desk.getByText('resigns every match').count()).toBe(Number(measure === 'Ban'));
      await desk.getByRole('button', { name: 'Do it now' }).click();
      await offender.getByText(felt).first().waitFor();
    }
    await offender.getByRole('link', { name: /Download/ }).waitFor();

    const admin = await openAsAdmin();
    await admin.getByRole('region', { name: 'Verdicts and measures' }).locator('q', { hasText: AWKWARD }).waitFor();
    await admin.getByText('Judith banned Rudolf').waitFor();
    const ban = admin
      .getByRole('region', { name: 'Verdicts and measures' })
      .getByRole('listitem')
      .filter({ hasText: /Rudolf.*Banned/ });
    await ban.getByRole('button', { name: 'Reverse' }).dblclick();
    await ban.getByRole('button', { name: 'Cancel' }).click();
    expect((await rude.api('GET /me/status')).measures.map(({ kind }) => kind)).toContain('ban');
    await ban.getByRole('button', { name: 'Reverse' }).click();
    await ban.getByRole('button', { name: 'Yes, reverse' }).click();
    await offender.getByRole('button', { name: 'Take my seat back' }).waitFor();

    // The mute still stands. It is told in the chat, and covers no seat.
    await offender.getByRole('status').getByText('You are muted').waitFor();
    expect(await offender.getByRole('alert').getByText('You are muted').count()).toBe(0);
    expect(await offender.getByLabel('Write a message').count()).toBe(0);
    await offender.goto('/account/');
    await offender.getByRole('region', { name: 'From the moderators' }).getByText('You are muted').waitFor();

    await admin.getByLabel('Show').selectOption({ label: 'Reversals' });
    await admin.getByText('Judith banned Rudolf').waitFor({ state: 'detached' });
    await admin.getByText('admin reversed: Banned · Rudolf').waitFor();
  });
});
