import { readFileSync } from 'node:fs';
import { hostingTests } from './hosting';
import { describeInBrowser, openSite, PASSWORD, promptOf } from './site';

describeInBrowser('An account', () => {
  const site = openSite({ env: { CRUMBTRAIL_ADMIN_PASSWORD: PASSWORD } });

  describe('on a site that its host has set up', () => hostingTests(site));

  async function fillIn(page, way, fields, action) {
    await page.getByRole('radio', { name: way }).check();
    for (const [label, value] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(value);
    await page.getByRole('button', { name: action }).click();
  }
  async function visitAccountPage(person?) {
    const page = await (person ? site.visitAs(person) : site.visit());
    await page.goto('/account/');
    await page.getByRole('heading', { name: person?.name ?? 'Your account', level: 1 }).waitFor();
    return page;
  }

  it('says why it cannot be made, keeps a guest’s match, and can be recovered by its code', async () => {
    await site.addAccount('Łucja');
    const page = await site.visit();
    await page.goto('/');
    await page.getByRole('button', { name: 'Play against bots' }).click();
    await promptOf(page).waitFor();
    await page.goto('/account/');
    await page.getByText('come with you').waitFor();

    for (const [Name, Password, why] of [
      ['ŁUCJA', PASSWORD, 'is taken'],
      ['M', PASSWORD, 'at least 2'],
      ['Bot Pip', PASSWORD, 'could pass for a bot'],
      ['Marta', 'password1234', 'too common'],
    ]) {
      await fillIn(page, 'Sign up', { Name, Password }, 'Create my account');
      await page.getByRole('alert').getByText(why).waitFor();
      const field = page.getByLabel(Password === PASSWORD ? 'Name' : 'Password', { exact: true });
      await field.and(page.locator('[aria-invalid=true]:focus')).waitFor();
      expect(await page.locator('[aria-invalid=true]').count()).toBe(1);
    }
    await fillIn(page, 'Sign up', { Password: PASSWORD }, 'Create my account');
    const code = await page.getByLabel('Recovery code').textContent();
    await page.getByRole('button', { name: 'I have saved it' }).click();
    await page.getByRole('heading', { name: 'Lobby' }).waitFor();
    await page.getByRole('link', { name: 'Go to it' }).click();
    await page.getByRole('list', { name: 'Your hand' }).waitFor();

    const elsewhere = await visitAccountPage();
    await fillIn(elsewhere, 'Sign in', { Name: 'Marta', Password: 'not the right one' }, 'Sign me in');
    await elsewhere.getByText('is not right').waitFor();
    await fillIn(
      elsewhere,
      'Recover',
      { Name: 'marta', 'Recovery code': code, 'New password': 'another good long one' },
      'Set the new password',
    );
    await elsewhere.getByRole('button', { name: 'I have saved it' }).waitFor();
    await elsewhere.reload();
    await elsewhere.getByText('Did you save your recovery code?').waitFor();
    // That ended the first browser's session, in mid-match.
    await page.getByRole('heading', { name: /^Watching/ }).waitFor();
    expect(await page.getByRole('list', { name: 'Your hand' }).count()).toBe(0);
  });

  it('changes its password, signs out, and signs in with the new one', async () => {
    const page = await visitAccountPage(await site.addAccount('Bruno'));
    const devices = page.getByRole('region', { name: 'Devices' }).getByRole('listitem');
    const phone = await site.admit('Bruno', (api) => api.signIn('Bruno', PASSWORD));
    await devices.nth(1).waitFor();
    await phone.api('DELETE /sessions/:id', { params: { id: 'current' } });
    await devices.nth(1).waitFor({ state: 'detached' });

    await page.getByLabel('Current password').fill(PASSWORD);
    await page.getByLabel('New password').fill('another good long one');
    await page.getByRole('button', { name: 'Change password' }).click();
    await page.getByText('Your password has been changed.').waitFor();
    await page.getByLabel('Current password').fill('not the right one');
    await page.getByLabel('New password').fill('a third good long one');
    await page.getByRole('button', { name: 'Change password' }).click();
    await page.getByText('is not right').waitFor();
    expect(await page.getByText('has been changed').count()).toBe(0);

    await page.getByRole('button', { name: 'Sign out' }).click();
    await page.getByRole('heading', { name: 'Popcorn Sheep' }).waitFor();
    await page.getByRole('link', { name: 'Sign in' }).click();
    await page.getByRole('button', { name: 'Sign me in' }).waitFor();
    await fillIn(page, 'Sign in', { Name: 'bruno', Password: 'another good long one' }, 'Sign me in');
    await page.getByRole('button', { name: 'Find a match' }).first().waitFor();
  });

  it('downloads its data and erases itself, after which its match still replays', async () => {
    const account = await site.addAccount('Celina');
    const { matchId } = await account.api.createTable({ game: 'popcorn', seats: 2, bots: ['easy'] });
    const page = await visitAccountPage(account);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Download my data' }).click(),
    ]);
    expect(JSON.parse(readFileSync(await download.path(), 'utf8')).matches).toMatchObject([{ matchId }]);

    for (const name of ['Erase me', 'Cancel', 'Erase me'])
      await page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('region', { name: 'Your data' }).getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Erase me for good' }).click();
    await page.getByText('You have been erased').waitFor();
    await page.goto(`/replay/${matchId}`);
    await page.getByRole('button', { name: /^Someone:/ }).waitFor();
    expect(await page.content()).not.toContain('Celina');
    await page.goto('/players/Celina');
    await page.getByRole('heading', { name: 'The trail ends here' }).waitFor();
  });
});
