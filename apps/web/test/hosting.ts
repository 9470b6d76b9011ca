import { DEFAULT_SETTINGS } from '../../server/test/hosting/support';
import { PHONE } from './browser';
import { PASSWORD, promptOf } from './site';

/** The site needs CRUMBTRAIL_ADMIN_PASSWORD. */
export function hostingTests(site) {
  let admin;
  const change = (body) => admin.api('PATCH /site', { body });
  beforeAll(async () => (admin = await site.admit('admin', (api) => api.signIn('admin', PASSWORD))));
  afterEach(() => change(DEFAULT_SETTINGS));

  const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
  async function fill(page, fields) {
    for (const [name, value] of Object.entries(fields))
      await page.getByRole('textbox', { name, exact: true }).fill(value);
  }
  async function open(person, address, options?) {
    const page = await (person ? site.visitAs(person, options) : site.visit(options));
    await page.goto(address);
    return page;
  }

  it('admits an invite once, and says when sign-ups need one or are closed', async () => {
    const rules = 'Be <b>kind</b>.\nNo stalling.';
    const [desk, second] = [await open(admin, '/admin/'), await open(null, '/account/?new')];
    await fill(desk, { Rules: rules, 'Who is it for? (optional)': 'Nina' });
    await desk.getByRole('radio', { name: 'By invite' }).check();
    await press(desk, 'Save');
    await second.getByText('needs an invite').waitFor();
    await press(desk, 'Make an invite link');
    const link = await desk.getByLabel('Invite link').inputValue();
    await desk.getByRole('region', { name: 'Invites' }).getByRole('listitem').getByText('Nina').waitFor();

    const first = await open(null, link, PHONE);
    await first.getByText('You are invited to join').waitFor();
    expect(await first.getByRole('region', { name: 'The rules here' }).locator('p').innerText()).toBe(rules);
    await fill(first, { Name: 'Nina', Password: PASSWORD });
    await press(first, 'Create my account');
    await press(first, 'I have saved it');
    await first.getByRole('heading', { name: 'Lobby' }).waitFor();
    await first.getByRole('link', { name: 'Site rules' }).click();
    await first.getByText('No stalling.').waitFor();

    await fill(second, { Invite: link, Name: 'Otto', Password: PASSWORD });
    await press(second, 'Create my account');
    await second.getByRole('alert').getByText('This invite is wrong, used').waitFor();
    expect(await second.context().cookies()).toEqual([]);
    await change({ signUps: 'closed' });
    await second.getByRole('button', { name: 'Sign me in' }).waitFor();
    await second.getByRole('radio', { name: 'Sign up' }).check();
    await second.getByText('Sign-ups are closed').waitFor();
    expect(await second.getByRole('button', { name: 'Create my account' }).count()).toBe(0);
  });

  it('shows its name and announcement on an open page, until that is hidden', async () => {
    const name = `<i>{x}</i> ${'W'.repeat(29)}`;
    const page = await open(null, '/lobby/', PHONE);
    const announcement = page.getByRole('region', { name: 'Announcement' });
    await page.getByRole('heading', { name: 'Lobby' }).waitFor();
    await change({ name, announcement: 'Friday at <b>8</b>' });
    await announcement.getByText('Friday at <b>8</b>').waitFor();
    expect(await page.title()).toBe(`Lobby · ${name}`);
    const { x, width } = await page.locator('header b', { hasText: name }).boundingBox();
    expect(x + width).toBeLessThanOrEqual(PHONE.viewport.width);
    expect((await (await fetch(`${site.server.origin}/manifest.webmanifest`)).json()).name).toBe(name);

    await press(announcement, 'Hide');
    await page.reload();
    await page.getByRole('link', { name, exact: true }).waitFor();
    await page.waitForLoadState('networkidle');
    expect(await announcement.count()).toBe(0);
    await change({ announcement: 'Saturday' });
    await announcement.getByText('Saturday').waitFor();
  });

  it('with no guests, leads a visitor to sign in, and back to the private table or the home page', async () => {
    const [member, earlier] = [await site.addAccount('Piotr'), await site.addGuest('Quin')];
    const { id, key } = await admin.api.createTable({ game: 'popcorn', seats: 3, visibility: 'private' });
    const signIn = async (page) => {
      await page.getByText('Only members play at').waitFor();
      await fill(page, { Name: member.name, Password: PASSWORD });
      await press(page, 'Sign me in');
    };
    await change({ guests: false });

    const invited = await site.visit();
    const requests = [];
    invited.on('request', (request) => requests.push(request.url(), request.headers().referer));
    await invited.goto(`/table/${id}#${key}`);
    await invited.getByRole('link', { name: 'Sign in to play' }).click();
    await signIn(invited);
    await invited.locator('main ol h3').first().waitFor();
    expect(requests.join()).not.toContain(key);

    for (const person of [null, earlier]) {
      const home = await open(person, '/');

      await home.getByRole('button', { name: 'Play against bots' }).click();
      await signIn(home);
      await home.getByRole('button', { name: 'Play against bots' }).click();
      await promptOf(home).waitFor();
    }
  });

  it('lets a member set a password by an admin’s link, once', async () => {
    const member = await site.addAccount('Roberta');
    const desk = await open(admin, '/admin/');
    const unwanted = desk.getByRole('button', { name: 'Manage admin' });
    await unwanted.waitFor();
    await desk.getByLabel('Part of a name').fill('BERT');
    await unwanted.waitFor({ state: 'detached' });
    await press(desk, 'Manage Roberta');
    await press(desk, 'Make a password link');
    const link = await desk.getByLabel('Password link').inputValue();
    await desk.getByText('admin made a password link for Roberta').waitFor();

    const page = await open(null, link, PHONE);
    expect(await page.getByLabel('Name', { exact: true }).inputValue()).toBe('Roberta');
    await page.getByLabel('New password', { exact: true }).and(page.locator('input')).fill('another good long one');
    await press(page, 'Set the new password');
    await press(page, 'I have saved it');
    await page.waitForURL('/lobby/');
    await expect(member.api.me()).rejects.toMatchObject({ code: 'unauthorized' });
    await page.goto(link);
    await page.getByRole('heading', { name: 'This link no longer works' }).waitFor();
  });
}
