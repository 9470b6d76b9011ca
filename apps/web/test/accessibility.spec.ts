import { readdirSync } from 'node:fs';
import { games } from '@crumbtrail/catalog';
import { waitFor } from '@crumbtrail/testkit/services';
import { addresses } from '../src/shared/navigation/addresses';
import { accessibilityProblems } from './accessibility';
import { DESKTOP, PHONE } from './browser';
import { makeMove, matchAt, playOut, playUntilRated, startSeededMatch } from './matches';
import { describeInBrowser, openSite, PASSWORD } from './site';
import { concede, createLeague, enter } from './tournaments';

/** To look at the pages: TOUR_LOCALE=pt TOUR_PICTURES=/tmp/pictures npx jest apps/web/test/accessibility */
const { TOUR_LOCALE: locale = 'pl', TOUR_PICTURES: pictures } = process.env;
const GAMES = games.map(({ id }) => id);
const TOUR_MS = 600_000;

jest.setTimeout(TOUR_MS);

describeInBrowser('Every page, translated, meets axe’s rules for WCAG 2.2 AA and fits a phone', () => {
  const site = openSite({ env: { CRUMBTRAIL_RANKED_MOVE_MS: '600000' } });
  const visited = [];
  const faults = [];
  let admin;

  const browserOf = (person) =>
    person ? site.visitAs(person, { ...PHONE, locale }) : site.visit({ ...PHONE, locale });

  async function check(page, state, sign) {
    await page.locator(sign).first().waitFor();
    visited.push(new URL(page.url()).pathname);
    const name = `${visited.length} ${state}`;
    if (pictures) await page.screenshot({ path: `${pictures}/${name.replace(/\W+/g, '-')}.png`, fullPage: true });
    faults.push(...(await accessibilityProblems(page)).map((fault) => `${name}: ${fault}`));
  }

  async function open(page, address, sign = 'main h1') {
    await page.goto(address);
    await check(page, address, sign);
  }

  async function checkOnDesktop(page, state) {
    await page.setViewportSize(DESKTOP.viewport);
    await check(page, `${state} on a desktop`, 'main');
    await page.setViewportSize(PHONE.viewport);
  }

  async function asStranger() {
    const page = await browserOf(null);
    for (const address of ['/account/', '/record/', '/nowhere']) await open(page, address);
    await open(page, '/admin/', 'main a[href^="/account/#next="]');
    await open(page, '/watch/', '[role=slider]');
    for (const game of GAMES) {
      await open(page, `/#${game}`, `main a[href*="${game}/learn"]`);
      await open(page, `/games/${game}/rules/`, 'main h2');
      await open(page, `/games/${game}/cards/`, 'main h2');
      await open(page, `/games/${game}/learn/`, 'progress');
    }

    await page.goto(/\/setup\/#\S+/.exec(site.server.process.stdout)[0]);
    await page.locator('[type=password]').fill('password1234');
    await page.locator('[type=submit]').click();
    await check(page, 'a refused form', 'form [role=alert]');
    await page.locator('[type=password]').fill(PASSWORD);
    await page.locator('[type=submit]').click();
    await check(page, 'the recovery code', 'main:not(:has([type=password]))');
    admin = await site.admit('admin', (api) => api.signIn('admin', PASSWORD));
  }

  async function fromTableToAudit(game) {
    const people = await Promise.all(['Ada', 'Bea'].map((name) => site.addGuest(name)));
    const match = await startSeededMatch(site, people, { seed: 1, game, seats: 4, visibility: 'public' });
    for (let moves = 0; moves < 4; moves++) await makeMove(match);
    await people[1].api.chat(match.tableId, { text: 'Bora!' });
    const page = await browserOf(people[0]);
    await open(page, `/table/${match.tableId}`, '[data-testid=prompt]');
    await checkOnDesktop(page, game);
    for (const sheet of game === GAMES[0] ? ['fusions', 'chat', 'settings'] : ['remedies', 'story']) {
      await page.locator(`[data-sheet=${sheet}]`).click();
      await check(page, sheet, '[role=dialog]');
    }
    await page.keyboard.press('Escape');
    const desk = await browserOf(admin);
    await open(desk, addresses.screen(match.tableId), '[data-testid=seat-0]');
    await open(desk, `/table/${match.tableId}`, '[data-testid=prompt]');

    await playOut(match);
    await check(page, 'the result', '[inert]');
    // Popcorn Sheep is shown under the spotlight of a window with high stakes.
    const events = await people[0].api.events(match.id);
    const tense = events.find(
      ({ type }, at) => type === 'WindowOpened' && /Fusion|VetoThrown/.test(events[at - 1].type),
    );
    const [seq, sign] = game === 'popcorn' ? [tense.seq, '[data-stakes=high]'] : [30, '[role=slider]'];
    await open(page, `/replay/${match.id}?seq=${seq}`, sign);
    await checkOnDesktop(page, 'the replay');

    const { id } = await people[0].api.dispute(match.id, { seq: 30, text: 'Hmm' });
    await people[0].api.report(match.tableId, { user: (await people[1].api.me()).id });
    await open(page, '/disputes/', 'main li');
    await open(desk, `/audit/?dispute=${id}`, '[data-testid=lane]');
  }

  async function asRankedPlayer() {
    // Long enough that a list of them wraps.
    const names = ['Ana', 'Bartek', 'Célia Conceição', 'Darek Wiśniewski'];
    const accounts = await Promise.all(names.map((name) => site.addAccount(name)));
    const [ana] = accounts;
    const page = await browserOf(ana);
    for (const game of GAMES) {
      const { id } = await ana.api.createTable({ game, seats: 3, visibility: 'public' });
      await open(page, addresses.screen(id), 'main li');
      await open(page, `/table/${id}`, 'main ol h3');
    }
    await page.locator('main section > button[aria-expanded]').first().click();
    await check(page, 'the link to the screen', 'main a[href^="/screen/"]');
    await open(page, '/lobby/', 'main li');

    await Promise.all(accounts.map(({ api }) => api.joinQueue(GAMES[0])));
    await check(page, 'the ready check', 'dialog[open]');
    const { tableId } = await ana.api.joinQueue(GAMES[0]);
    await page.goto('about:blank');
    let table;
    for (const { api } of accounts) table = await api.sit(tableId);
    await open(await browserOf(null), '/lobby/', 'main li:has-text("Darek")');
    await playUntilRated(await matchAt(tableId, accounts));
    for (const { api } of accounts.slice(1)) await api.matchRequest(table.matchId, 'leave');
    await waitFor('the rating', async () => (await ana.api.profile('Ana')).ratings[GAMES[0]]?.matches > 0);

    await open(page, '/players/Ana', 'main li');
    await open(page, '/players/Bartek', 'main dl');
    const { id: calling } = await accounts[1].api.createTable({ game: GAMES[0], seats: 3 });
    await accounts[1].api.invite(calling, { name: 'Ana' });
    await check(page, 'an invitation', 'aside [role=alert]');
    await page.locator('aside footer button').first().click();
    for (const game of GAMES) await open(page, addresses.leaders(game));
    await open(page, '/archive/', 'main li');
    await page.locator('main [aria-haspopup]').first().click();
    await check(page, 'the menu on a name', 'dialog[open] a');
    await open(page, '/account/', 'main li');
    await admin.call('/measures', { kind: 'ban', user: (await ana.api.me()).id, forMs: 3_600_000, note: 'Nie!' });
    await check(page, 'a ban', 'main:not(:has(li))');
  }

  async function asLeaguePlayer() {
    const people = await Promise.all(['Filipa Gonçalves', 'Grzegorz'].map((name) => site.addAccount(name)));
    const [filipa] = people;
    const { id, nights } = await createLeague(filipa, { name: 'Czwartki pod Wesołą Owieczką' });
    const page = await browserOf(filipa);
    await open(page, addresses.tournaments, 'main:has(form) li');

    await enter(nights[0].id, people);
    const { tables } = await filipa.call(`/tournaments/${nights[0].id}/start`, {});
    await check(page, 'a round’s call', 'dialog[open]');
    await page.goto('about:blank');
    await concede(tables[0], people);
    await open(page, addresses.tournament(nights[0].id), 'main li[data-rank]');
    await open(page, addresses.league(id), 'main [data-night]');
  }

  async function asCardSetMaker() {
    const page = await browserOf(await site.addAccount('Ewa'));
    const give = (count) => {
      const text = `id,kind,count,points,effect,recipe,answers,name_pt,uwagi\nlimao,flavour,${count},3,,,,Limão,`;
      return page.locator('[type=file]').setInputFiles({ name: 'Bar.csv', mimeType: '', buffer: Buffer.from(text) });
    };
    await open(page, `/games/${GAMES[1]}/sets/`, 'main section:nth-of-type(3) button');
    await page.goto('/games/popcorn/sets/');
    await check(page, 'the way to make a set', 'main section:nth-of-type(3) button');
    await give(2);
    await check(page, 'a faulty set', 'main [role=alert] li');
    await give(40);
    await check(page, 'an uploaded set', 'main li use');
    await open(page, '/games/popcorn/sets/', 'main li a');
  }

  async function asStaff() {
    const page = await browserOf(admin);
    await open(page, '/moderation/', 'main li');
    await open(page, '/person/?name=Bartek', 'main textarea');
    await page.locator('main button[aria-expanded]').first().click();
    await page.locator('[data-testid=pair] button').click();
    await check(page, 'a pair to keep apart', '[data-testid=pair] form');
    await open(page, '/admin/', 'main dl');
    await page.locator('main li button[aria-expanded]').first().click();
    await page.locator('main li form + button').click();
    await page.locator('main summary').click();
    await check(page, 'a member’s reset link', 'main li [readonly]');
    await checkOnDesktop(page, 'the admin’s page');

    const resetLink = await page.locator('main li [readonly]').inputValue();
    const words = {
      name: 'Klub Planszówkowy „Pod Wesołą Owieczką”',
      announcement: 'Piątek, 20:00!',
      rules: '1. Fair play.',
    };
    await admin.api('PATCH /site', { body: { ...words, signUps: 'invite', guests: false } });
    const stranger = await browserOf(null);
    await open(stranger, resetLink, '[type=password]');
    await open(stranger, addresses.invite('code'), '[name=invite]');
    await open(stranger, addresses.siteRules, 'main section p[dir]');
  }

  // One test, since each part leaves the site with what the next one shows.
  it('on a tour that leaves no page out', async () => {
    const asPlayers = GAMES.map((game) => () => fromTableToAudit(game));
    for (const part of [asStranger, ...asPlayers, asRankedPlayer, asLeaguePlayer, asCardSetMaker, asStaff]) {
      await part();
      await site.closePages();
    }
    expect(faults).toEqual([]);

    const pages = readdirSync('apps/web/src/app', { recursive: true })
      .filter((path) => path.endsWith('page.tsx'))
      .map((path) => `/${path.replace('page.tsx', '').replace(/\[\w+\]/g, '[^/]+')}`);
    expect(pages.filter((page) => !visited.some((path) => new RegExp(`^${page}`).test(path)))).toEqual([]);
  });
});
