import { startMatch } from './matches';
import { describeInBrowser, openSite, PASSWORD, promptOf, tableIdOf } from './site';

const follow = (page, name) => page.getByRole('link', { name, exact: true }).first().click();
const heading = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

/** Counts page loads and sockets, and gathers the frames that are sent. */
function trafficOf(page) {
  const traffic = { loads: 0, sockets: 0, frames: [] };
  page.on('request', (request) => (traffic.loads += Number(request.isNavigationRequest())));
  page.on('websocket', (socket) => {
    traffic.sockets++;
    socket.on('framesent', ({ payload }) => traffic.frames.push(JSON.parse(payload).event));
  });
  return traffic;
}

describeInBrowser('Moving about', () => {
  const site = openSite();

  it('keeps one page load and one socket, through addresses with an id, a fragment and the Back button', async () => {
    const ada = await site.addAccount('Ada');
    const page = await site.visitAs(ada);
    const traffic = trafficOf(page);
    await page.goto('/lobby/');
    await page.getByTestId('rating-popcorn').waitFor();

    await follow(page, 'Crumbtrail');
    await follow(page, 'Happy Hour');
    await heading(page, 'Happy Hour');
    await follow(page, 'Account');
    await follow(page, 'See my profile');
    await page.getByText('Playing since').waitFor();
    expect(new URL(page.url()).pathname).toBe('/players/Ada');
    await page.goBack();
    await page.goBack();
    await heading(page, 'Happy Hour');
    await page.goBack();
    await heading(page, 'Popcorn Sheep');

    await page.getByRole('button', { name: 'Play against bots' }).click();
    await page.getByRole('button', { name: 'Settings' }).click();
    await page
      .locator('next-route-announcer')
      .getByText(/^(Popcorn Sheep|● Your turn)/)
      .waitFor({ state: 'attached' });
    await page.getByRole('button', { name: 'Resign' }).click();
    await page.getByRole('button', { name: 'Yes, resign' }).click();
    await follow(page, 'Replay');
    await page.getByRole('button', { name: 'Verified' }).waitFor();

    expect(traffic).toMatchObject({ loads: 1, sockets: 1 });
    expect(traffic.frames).toEqual(expect.arrayContaining(['unwatch-lobby', 'unwatch-table', 'unwatch']));
  });

  it('goes from one table straight to another', async () => {
    const guest = await site.addGuest('Bea');
    const playing = await startMatch([guest], { game: 'happy-hour', seats: 3 });
    const { id } = await guest.call('/tables', { game: 'popcorn', seats: 2 });
    const page = await site.visitAs(guest);
    const traffic = trafficOf(page);
    await page.goto(`/table/${id}`);
    await heading(page, 'A table for Popcorn Sheep');
    await follow(page, 'Go to it');
    await promptOf(page).waitFor();
    expect([tableIdOf(page), await page.getByText('Your match is waiting').count()]).toEqual([playing.tableId, 0]);
    await page.goBack();
    await heading(page, 'A table for Popcorn Sheep');
    expect(traffic).toMatchObject({ loads: 1, sockets: 1 });
  });

  it('shows nothing of the last user’s after another signs in', async () => {
    const [first] = await Promise.all(['Celina', 'Darek'].map(site.addAccount));
    await startMatch([first], { seats: 2 });
    const page = await site.visitAs(first);
    await page.goto('/account/');
    await page.getByText('Your match is waiting').waitFor();
    await page.getByRole('button', { name: 'Sign out' }).click();
    await follow(page, 'Sign in');
    await page.getByRole('radio', { name: 'Sign in' }).check();
    await page.getByLabel('Name', { exact: true }).fill('Darek');
    await page.getByLabel('Password').fill(PASSWORD);
    await page.getByRole('button', { name: 'Sign me in' }).click();
    await heading(page, 'Lobby');
    await follow(page, 'Account');
    await heading(page, 'Darek');
    await page.getByText('No finished match yet.').waitFor();
    expect(await page.locator('body').innerText()).not.toMatch(/Celina|Your match is waiting/);
  });
});
