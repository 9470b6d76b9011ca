import { waitFor } from '@crumbtrail/testkit/services';
import { PHONE } from './browser';
import { layoutProblems } from './layout';
import { startMatch } from './matches';
import { promptOf, tableIdOf } from './site';

export function peopleTests(site) {
  const button = (within, name) => within.getByRole('button', { name, exact: true });
  const ringOn = (page) => page.getByRole('complementary', { name: 'Invitation' });

  it('seats three people from different pages in a rated match by invitation, with three taps from the host and one from each other', async () => {
    const people = await Promise.all(['Iris', 'Jan', 'Kasia'].map((name) => site.addAccount(name)));
    const [iris, jan, kasia] = await Promise.all(people.map((person) => site.visitAs(person, PHONE)));
    await Promise.all([iris.goto('/players/Jan'), jan.goto('/leaders/'), kasia.goto('/games/popcorn/rules/')]);

    await button(iris, 'Invite to a new table').tap();
    await button(iris, 'Invite Kasia').tap();
    await ringOn(kasia).waitFor();
    await kasia.reload();
    for (const page of [jan, kasia]) {
      await ringOn(page).getByText('Rated').waitFor();
      expect(await page.title()).toMatch(/^Iris invites you!/);
      await button(ringOn(page), 'Join').tap();
      await page.waitForURL(/\/table\//);
    }
    await button(iris, 'Start now, with 3 players').tap();
    for (const page of [iris, jan, kasia]) await promptOf(page).waitFor();
    expect(await people[0].call(`/tables/${tableIdOf(iris)}`)).toMatchObject({ rated: true, players: [{}, {}, {}] });
  });

  it('keeps an invitation and a name’s menu off a live prompt, and blocks from the menu', async () => {
    const [lena, lout, caller] = await Promise.all(['Lena', 'Lout', 'Milo'].map((name) => site.addAccount(name)));
    const { tableId } = await startMatch([lena, lout]);
    const page = await site.openTableAs(lena, `/table/${tableId}`, PHONE);
    await button(page, 'Settings').focus();
    const { id } = await caller.api.createTable({ game: 'popcorn', seats: 2 });
    await caller.api.invite(id, { name: 'Lena' });
    await ringOn(page).waitFor();
    expect(await page.evaluate(layoutProblems)).toEqual([]);
    expect(await button(page, 'Settings').evaluate((element) => element === document.activeElement)).toBe(true);
    await button(ringOn(page), 'Invitation').tap();
    await button(ringOn(page), 'Not now').tap();
    await ringOn(page).waitFor({ state: 'detached' });

    await lout.api.chat(tableId, { text: 'Boo' });
    await page.locator('[data-sheet=chat]').tap();
    await button(page, 'Mute or report Lout').tap();
    await button(page, 'More…').tap();
    const menu = page.getByRole('dialog', { name: 'Lout' });
    await button(menu, 'Report').tap();
    await menu.getByRole('radio', { name: 'Teaming up' }).check();
    await menu.getByLabel('The other account’s name').waitFor();
    expect(await page.evaluate(layoutProblems)).toEqual([]);
    await button(menu, 'Cancel').tap();
    await button(menu, 'Block').tap();
    expect(await page.evaluate(layoutProblems)).toEqual([]);
    await menu.getByText('They are not told.').waitFor();
    await button(menu, 'Block').tap();
    await page.getByRole('log', { name: 'Chat' }).getByText('Boo').waitFor({ state: 'detached' });

    await page.goto('/account/');
    await button(page, 'Unblock Lout').tap();
    await page.getByText('Blocked: 0 of 10').waitFor();
    await page.getByRole('switch', { name: 'Hide me' }).tap();
    await waitFor('Lena to hide', async () => (await lena.call('/me/hiding')).hidden);
  });
}
