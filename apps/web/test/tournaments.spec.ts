import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { startMatch } from './matches';
import { resultOf } from './player';
import { describeInBrowser, openSite, PASSWORD, promptOf, tableIdOf } from './site';
import { checkIn, concede, createTournament, enter, seatedAt } from './tournaments';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('region', { name, exact: true });
const sidewaysScroll = (page) => page.evaluate(() => document.documentElement.scrollWidth - 360);

describeInBrowser('Tournaments', () => {
  const site = openSite({ env: { CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD, CRUMBTRAIL_RANKED_MOVE_MS: '600000' } });
  const addAccounts = (...names) => Promise.all(names.map((name) => site.addAccount(name)));

  it('run a night from the form to the podium, for a visitor who comes by its link', async () => {
    const [olga, ...rivals] = await addAccounts('Olga', 'Bo', 'Cy', 'Di', 'Ed', 'Wwwwwwwwwwwwwwwwwwww');
    const desk = await site.visitAs(olga);
    await desk.goto('/tournaments/');
    await desk.getByLabel('Rounds').selectOption('1');
    await desk.getByRole('switch', { name: /^Rated/ }).check();
    await button(desk, 'Create the tournament').click();
    await desk.getByRole('heading', { name: 'Olga’s tournament' }).waitFor();
    const id = tableIdOf(desk);
    await enter(id, rivals);

    const page = await site.visit(PHONE);
    await page.goto(
      await desk
        .getByLabel('Link to this page')
        .inputValue()
        .then((address) => new URL(address).pathname),
    );
    await link(page, 'Sign up to enter').tap();
    await page.getByLabel('Name', { exact: true }).fill('Ada');
    await page.getByLabel('Password').fill(PASSWORD);
    await button(page, 'Create my account').tap();
    await button(page, 'I have saved it').tap();
    await button(page, 'Enter').tap();
    await page.getByText('You are entered').waitFor();
    await link(page, 'Lobby').tap();
    await link(region(page, 'Tournaments'), 'Olga’s tournament').waitFor();
    const people = [{ ...(await site.personOn(page)), name: 'Ada' }, ...rivals];

    await button(desk, 'Start round 1 now').click();
    await button(desk, 'Yes, start').click();
    const call = page.getByRole('dialog', { name: 'Round 1 is starting!' });
    await call.waitFor();
    await desk.close();
    await button(call, 'Check in').tap();
    await page.getByText('You are checked in').waitFor();
    const { tables } = await olga.call(`/tournaments/${id}`);
    const [own, other] = tables[0].players.includes('Ada') ? tables : tables.toReversed();
    for (const table of tables) await checkIn(table, rivals);
    await page.getByRole('heading', { name: `Round 1 · table ${own.number}` }).waitFor();

    await concede(own, people);
    await resultOf(page).getByRole('img', { name: 'Tournament points: 100' }).waitFor();
    await promptOf(page).getByText('1st in the standings · 100 pts').waitFor();
    await link(promptOf(page), `Watch table ${other.number}`).tap();
    await page.getByRole('heading', { name: /^Watching/ }).waitFor();
    expect(tableIdOf(page)).toBe(other.id);
    await link(page, 'Standings').tap();
    const ownRow = region(page, 'Standings').locator('[aria-current]');
    expect(await ownRow.innerText()).toMatch(/^1\s+Ada\s+You · 1 match · 1 win\s+100/);

    await concede(other, people);
    const podium = page.getByRole('list', { name: 'Podium' });
    await podium.getByText(seatedAt(other, people)[0].name).waitFor();
    expect(await podium.locator('[data-rank="1"]').innerText()).toContain('Ada');
    expect(await sidewaysScroll(page)).toBe(0);
    await link(region(page, 'Replays'), 'Replay').nth(1).waitFor();
    const admin = await site.admit('admin', (api) => api.signIn('admin', PASSWORD));
    const { matchId } = await olga.api.table(other.id);
    const audit = await site.visitAs(admin);
    await audit.goto(`/audit/?match=${matchId}&seq=1`);
    await audit.getByRole('switch', { name: 'Void the match' }).check();
    await region(audit, 'If voided').getByText('The standings will be counted without it').waitFor();
    await button(audit, 'Void the match').click();
    await region(page, 'Replays').getByText('Voided').waitFor();
    await link(region(page, 'Replays'), 'Replay').nth(1).tap();
    await page.getByRole('slider').waitFor();

    const told = await site.visitAs(seatedAt(other, people)[0]);
    await told.goto('/lobby/');
    await link(told.getByRole('alert'), 'See the match').click();
    await told.waitForURL(new RegExp(`/replay/${matchId}`));
  });

  it('ring beside a live match without covering its prompt, and say so when the organiser calls the round off', async () => {
    const [hana, ivo, jon] = await addAccounts('Hana', 'Ivo', 'Jon');
    const { id } = await createTournament(hana, { rated: false });
    await enter(id, [ivo, jon]);
    const { tableId } = await startMatch([ivo, jon]);
    const page = await site.openTableAs(ivo, `/table/${tableId}`, PHONE);
    const desk = await site.visitAs(hana);
    await desk.goto(`/tournament/${id}`);

    await button(desk, 'Hold round 1').click();
    await desk.getByText('On hold').waitFor();
    await button(desk, 'Stop holding round 1').click();
    await desk.getByText('Starts in').waitFor();
    await desk.getByRole('switch', { name: /^Remove players/ }).check();
    await button(desk, 'Remove: Jon').click();
    await button(desk, 'Start round 1 now').click();
    await button(desk, 'Yes, start').click();
    await desk.getByText('Too few have entered').waitFor();
    await button(desk, 'Let back: Jon').click();
    await button(desk, 'Let back: Jon').waitFor({ state: 'detached' });
    await enter(id, [jon]);
    const { tables } = await hana.call(`/tournaments/${id}/start`, {});

    await page.getByText('Checking in takes you away from this match.').waitFor();
    const [call, prompt] = [await button(page, 'Check in').boundingBox(), await promptOf(page).boundingBox()];
    expect(call.y + call.height).toBeLessThan(prompt.y);
    expect(await page.locator('dialog[open]').count()).toBe(0);
    await page.goto(`/table/${tables[0].id}`);
    await button(page.getByRole('main'), 'Check in').tap();
    await desk.getByText('Waiting for Jon').waitFor();
    expect(await page.getByRole('button', { name: /^(Leave|Copy)/ }).count()).toBe(0);

    await button(desk, 'Cancel the tournament').click();
    await button(desk, 'Yes, cancel it').click();
    await page.getByText('No match for you in round 1').waitFor();
    await link(page, 'Back to the tournament').tap();
    await page.getByText('The organiser cancelled this tournament.').waitFor();
  });

  it('tell someone who missed a round, after a reload too', async () => {
    const [kim, lea, max] = await addAccounts('Kim', 'Lea', 'Max');
    const { id } = await createTournament(kim, { rounds: 2, checkInMs: 3000 });
    await enter(id, [kim, lea, max]);
    const page = await site.visitAs(max, PHONE);
    await page.goto(`/tournament/${id}`);
    await page.getByText('You are entered').waitFor();
    await link(page, 'Lobby').tap();
    await region(page, 'Open tables').getByText('No public table').waitFor();

    const { tables } = await kim.call(`/tournaments/${id}/start`, {});
    await checkIn(tables[0], [kim, lea]);
    await page.getByRole('alert').getByText('You missed round 1').waitFor();
    await page.goto(`/tournament/${id}`);
    await page.getByRole('main').getByText('You missed round 1').waitFor();
    await kim.call(`/tournaments/${id}/cancel`, {});
  });

  it('say what withdrawing from a check-in costs, and lead a leaver back to an unrated match', async () => {
    const [pia, rex] = await addAccounts('Pia', 'Rex');
    const { id } = await createTournament(pia, { rounds: 2, rated: false });
    await enter(id, [pia, rex]);
    const [table] = (await pia.call(`/tournaments/${id}/start`, {})).tables;
    await rex.api.sit(table.id);
    const page = await site.visitAs(rex, PHONE);
    await page.goto(`/tournament/${id}`);
    // This line comes last, and moves the button.
    await page.getByRole('main').getByText('You are checked in').waitFor();
    await button(page, 'Withdraw').tap();
    await page.getByText('You give up your seat in round 1.').waitFor();

    const { matchId } = await pia.api.sit(table.id);
    await promptOf(page).waitFor();
    await rex.api.matchRequest(matchId, 'leave');
    await link(promptOf(page), 'Standings').tap();
    await page.getByText('You have left your match.').waitFor();
    await link(page, 'Go to your match').tap();
    await button(page, 'Take my seat back').waitFor();
  });

  it('make a league by the form, show which nights count, and give its winner a trophy', async () => {
    const [nia, oto] = await addAccounts('Nia', 'Oto');
    const page = await site.visitAs(nia, { ...PHONE, timezoneId: 'America/Sao_Paulo' });
    await page.goto('/tournaments/');
    await page.getByRole('switch', { name: /^Every week/ }).check();
    await page.getByRole('switch', { name: /^Rated/ }).check();
    await page.getByLabel('Rounds').selectOption('1');
    await page.getByLabel(/^Nights/).selectOption('2');
    await page.getByLabel('Best nights that count').selectOption('1');
    await page.getByLabel('First night').fill('2001-01-01T20:00');
    await button(page, 'Create the league').tap();
    await page.getByText('Choose a time in the coming year.').waitFor();
    const firstNight = `${new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10)}T20:00`;
    await page.getByLabel('First night').fill(firstNight);
    await button(page, 'Create the league').tap();
    await page.getByText(/at 8:00\sPM, America\/Sao Paulo time/).waitFor();
    await button(page, 'Enter').tap();
    await page.getByText('You are entered').waitFor();
    await page.getByText('enter again every week').waitFor();
    const address = page.url();
    const { id, nights, ...league } = await nia.call(`/leagues/${tableIdOf(page)}`);
    expect(league).toMatchObject({ name: 'Nia’s league', firstNight, timeZone: 'America/Sao_Paulo', counted: 1 });

    await page.goto('about:blank');
    for (const night of nights) {
      await enter(night.id, [nia, oto]);
      await concede((await nia.call(`/tournaments/${night.id}/start`, {})).tables[0], [nia, oto]);
      await waitFor('the night to end', async () => (await nia.call(`/tournaments/${night.id}`)).endedAt);
    }
    await page.goto(`/tournament/${nights[1].id}`);
    await page.getByRole('link', { name: 'See who won the season' }).tap();
    await region(page, 'The season is over').getByRole('list', { name: 'Podium' }).getByText('Nia').waitFor();
    const ownNights = region(page, 'Season standings').locator('[aria-current] .for-screen-readers');
    expect(await ownNights.allTextContents()).toEqual(['100 pts', 'Night 1: 100 pts', 'Night 2: 100 pts, not counted']);
    expect(await sidewaysScroll(page)).toBe(0);
    await page.goto('/players/Nia');
    expect(await link(region(page, 'Trophies'), 'Nia’s league').getAttribute('href')).toBe(`/league/${id}`);

    const desk = await site.visitAs(await site.admit('admin', (api) => api.signIn('admin', PASSWORD)));
    await desk.goto(address);
    await button(desk, 'Remove the name').click();
    await button(desk, 'Yes, remove it').click();
    await desk.getByRole('heading', { name: 'Popcorn Sheep league' }).waitFor();
    await desk.goto('/admin/');
    await link(desk.getByRole('listitem').filter({ hasText: 'removed the name' }), 'Open').click();
    await desk.getByRole('heading', { name: 'Popcorn Sheep league · night 1' }).waitFor();
  });
});
