import { sanction } from '../../moderation/support';
import { account, freshName } from '../../support/accounts';
import { abandon, openTable, startMatch } from '../../support/matches';
import { guest } from '../../support/visitor';
import { change, openPublicTable, ORIGIN, sit, strangers, untilCaughtUp } from '../support';

export function tableTests(site) {
  it('has one message from its first person to its result, with no mentions, in the webhook’s thread', async () => {
    const { server, discord } = site;
    const [ada, bob] = await strangers(server, 2);
    const table = await openPublicTable(ada, { seats: 3 });
    const link = `${ORIGIN}/table/${table.id}`;
    expect(await discord.until(ada.name, /1 of 3/)).toBe(
      `${ada.name} is looking for Popcorn Sheep, 1 of 3.\nJoin on Crumbtrail: ${link}`,
    );
    await sit(bob, table);
    expect(await discord.until(ada.name, /2 of 3/)).toContain(`Also here: ${bob.name}.`);
    const { matchId } = await ada.ok('POST', `/tables/${table.id}/start`, {});
    expect(await discord.until(ada.name, /playing/)).toBe(
      `${ada.name} and ${bob.name} are playing Popcorn Sheep.\nWatch on Crumbtrail: ${link}`,
    );
    await abandon([ada, bob], matchId);
    expect(await discord.until(ada.name, /Replay/)).toBe(
      `A match of Popcorn Sheep ended with no winner.\nReplay on Crumbtrail: ${ORIGIN}/replay/${matchId}`,
    );

    const requests = discord.requestsAbout(ada.name);
    expect(requests.map(({ method, query }) => method + query)).toEqual([
      'POST?thread_id=7&wait=true',
      ...Array(3).fill('PATCH?thread_id=7'),
    ]);
    for (const { body, headers } of requests) {
      expect(body).toEqual({ content: expect.any(String), allowed_mentions: { parse: [] }, flags: 4 });
      expect(headers).toMatchObject({
        'content-type': 'application/json',
        'user-agent': expect.stringMatching(/^DiscordBot \(/),
      });
    }
  });

  it('is not called if it is unlisted, private, or full from the start', async () => {
    const [ada, bob] = await strangers(site.server, 2);
    const tables = [
      await openTable(ada),
      await openTable(ada, { visibility: 'private' }),
      await startMatch([ada, bob]),
      await openPublicTable(ada, { bots: ['easy'] }),
    ];
    await untilCaughtUp(site);
    for (const secret of [ada.name, ...tables.map(({ id }) => id)])
      expect(site.discord.requestsAbout(secret)).toEqual([]);
  });

  it('loses its names and link when it turns private, and its rated match is not told', async () => {
    const { server, discord } = site;
    const [ada, bob] = await Promise.all([account(server), account(server)]);
    const table = await ada.ok('POST', '/tables', { game: 'popcorn', seats: 2, visibility: 'public', rated: true });
    await discord.until(ada.name, /1 of 2\. The match is rated\./);
    const { key } = await change(ada, table, { visibility: 'private' });
    await bob.ok('POST', `/tables/${table.id}/members`, { key });
    const { matchId } = await sit(bob, table);
    await untilCaughtUp(site);
    expect(await discord.until(ada.name, /over/)).toBe(
      'The search for Popcorn Sheep is over. The table is no longer open.',
    );
    for (const secret of [key, bob.name, matchId]) expect(discord.requestsAbout(secret)).toEqual([]);
    await abandon([ada, bob], matchId);
  });

  it('keeps its message when it closes and opens again, and one host gets three at most', async () => {
    const { server, discord } = site;
    const [ada] = await strangers(server, 1);
    const table = await openPublicTable(ada);
    await discord.until(ada.name, /looking/);
    await change(ada, table, { visibility: 'unlisted' });
    await discord.until(ada.name, /over/);
    await change(ada, table, { visibility: 'public', game: 'happy-hour' });
    await discord.until(ada.name, /looking for Happy Hour, 1 of 3/);
    expect(discord.messagesAbout(ada.name)).toHaveLength(1);
    for (let count = 0; count < 5; count++) await openPublicTable(ada);
    await untilCaughtUp(site);
    expect(discord.messagesAbout(ada.name)).toHaveLength(3);
    expect((await ada.ok('GET', '/me/data')).calls).toHaveLength(3);
  });

  it('is called again for a rematch with a free seat, and leaves the last result standing', async () => {
    const { server, discord } = site;
    const [ada, bob] = await strangers(server, 2);
    const table = await openPublicTable(ada);
    await discord.until(ada.name, /looking/);
    const { matchId } = await sit(bob, table);
    await abandon([ada, bob], matchId);
    const result = await discord.until(ada.name, /Replay/);
    await ada.ok('POST', `/tables/${table.id}/reopen`);
    await discord.until(ada.name, /looking/);
    expect(discord.messagesAbout(ada.name).map(({ versions }) => versions.at(-1))).toEqual([
      result,
      expect.any(String),
    ]);
  });

  it('follows a new name, a ban and an erasure', async () => {
    const { server, discord, moderator } = site;
    const [ada, bob, cy] = await strangers(server, 3);
    const table = await openPublicTable(ada, { seats: 3 });
    await discord.until(table.id, /looking/);
    const name = freshName('Eve');
    await ada.ok('PATCH', '/me', { name });
    await discord.until(table.id, new RegExp(`^${name} is looking`));
    await sit(bob, table);
    const { matchId } = await sit(cy, table);
    await sanction(moderator, 'ban', bob);
    await discord.until(table.id, new RegExp(`^${name}, ${cy.name} and somebody are playing`));
    await ada.ok('DELETE', '/me');
    await discord.until(table.id, new RegExp(`^${cy.name} and 2 others are playing`));
    await abandon([cy], matchId);
  });

  it('shows a player’s name and the site’s as text, in its message and its preview', async () => {
    const { server, discord, admin } = site;
    await admin.ok('PATCH', '/site', { name: '@everyone <b>[x](y)' });
    try {
      const table = await openPublicTable(await guest(server, 'a_b_c'));
      expect(await discord.until(table.id, /looking/)).toMatch(
        /^a\\_b\\_c is .*\nJoin on @\u200Beveryone \\<\u200Bb\\>\\\[x\\\]\\\(y\\\): /,
      );
      const page = await (await fetch(`${server.origin}/table/${table.id}`)).text();
      expect(page).toContain('<title>a_b_c invites you to Popcorn Sheep · @everyone &#60;b&#62;[x](y)</title>');
      expect(page).toContain(`content="${ORIGIN}/icons/512.png"`);
    } finally {
      await admin.ok('PATCH', '/site', { name: 'Crumbtrail' });
    }
  });
}
