import { waitFor } from '@crumbtrail/testkit/services';
import { abandon } from '../../support/matches';
import { answers, TOKEN } from '../stand-in';
import { change, openPublicTable, sit, strangers, untilCaughtUp } from '../support';

const { asDiscord, cutOff, refuse, withNoId } = answers;

export function faultTests(site) {
  let ada, bob, discord;
  beforeEach(async () => {
    [ada, bob] = await strangers(site.server, 2);
    ({ discord } = site);
  });
  afterEach(() => expect(site.server.process.stdout + site.server.process.stderr).not.toContain(TOKEN));

  const methods = () => discord.requestsAbout(ada.name).map(({ method }) => method);
  const untilRequests = (count) => waitFor(`${count} requests`, () => methods().length >= count);
  const posts = () =>
    discord.messagesAbout(ada.name).map(({ versions }) => /looking|playing|Replay/.exec(versions.at(-1))[0]);

  it('is tried again after a failure, and told only what is true by then', async () => {
    discord.script(ada.name, refuse(500));
    const table = await openPublicTable(ada, { seats: 3 });
    await untilRequests(1);
    await sit(bob, table);
    await discord.until(ada.name, /2 of 3/);
    const [first, second] = discord.requestsAbout(ada.name);
    expect(second.at - first.at).toBeGreaterThanOrEqual(1000);
    expect(posts()).toEqual(['looking']);
    expect(site.server.process.stderr).toContain('The webhook is failing (500).');
  });

  it('is never sent a table that turned private while it was busy', async () => {
    let fail;
    discord.script(ada.name, (response) => (fail = () => refuse(429, { retry_after: 0.1 })(response)));
    const table = await openPublicTable(ada);
    await untilRequests(1);
    await change(ada, table, { visibility: 'private' });
    fail();
    await untilCaughtUp(site);
    expect([methods(), posts()]).toEqual([['POST'], []]);
  });

  it('gets a post for each stage if it gives no id', async () => {
    discord.script(ada.name, withNoId, withNoId);
    const table = await openPublicTable(ada, { seats: 3 });
    await untilRequests(1);
    await sit(bob, table);
    await untilCaughtUp(site);
    const { matchId } = await ada.ok('POST', `/tables/${table.id}/start`, {});
    await untilRequests(2);
    await abandon([ada, bob], matchId);
    await discord.until(matchId, /Replay/);
    expect(posts()).toEqual(['looking', 'playing']);
    expect([...methods(), ...discord.requestsAbout(matchId).map(({ method }) => method)]).toEqual(
      Array(3).fill('POST'),
    );
  });

  it('gets a post in place of an edit that it does not take', async () => {
    discord.script(ada.name, asDiscord, refuse(405));
    const table = await openPublicTable(ada);
    await untilRequests(1);
    await sit(bob, table);
    await discord.until(ada.name, /playing/);
    expect(methods()).toEqual(['POST', 'PATCH', 'POST']);
  });

  it('is sent an edit again whose answer was lost, but not a post', async () => {
    discord.script(ada.name, cutOff, asDiscord, cutOff);
    const table = await openPublicTable(ada);
    await untilRequests(1);
    await untilCaughtUp(site);
    const { matchId } = await sit(bob, table);
    await untilRequests(2);
    await abandon([ada, bob], matchId);
    await untilRequests(4);
    expect([methods(), posts()]).toEqual([
      ['POST', 'POST', 'PATCH', 'PATCH'],
      ['looking', 'Replay'],
    ]);
  });

  it('hears no more of a message that was deleted', async () => {
    discord.script(ada.name, asDiscord, refuse(404, { code: 10008 }));
    const table = await openPublicTable(ada);
    await untilRequests(1);
    const { matchId } = await sit(bob, table);
    await untilRequests(2);
    await abandon([ada, bob], matchId);
    await untilCaughtUp(site);
    expect(methods()).toEqual(['POST', 'PATCH']);
  });

  it('is not sent the same words again once it has rejected them', async () => {
    discord.script(ada.name, refuse(400, { code: 200000 }));
    const table = await openPublicTable(ada, { seats: 3 });
    await untilRequests(1);
    await untilCaughtUp(site);
    expect(methods()).toEqual(['POST']);
    await sit(bob, table);
    await discord.until(ada.name, /2 of 3/);
  });
}
