import { randomBytes, randomInt } from 'node:crypto';
import { waitFor } from '@crumbtrail/testkit/services';
import { accounts } from '../../ranked/support';
import { account, PASSWORD } from '../../support/accounts';
import { guest, guests, Visitor } from '../../support/visitor';
import { addStaff, dossierOf, reportsOn, sanction } from '../support';

// The addresses are only words in a header, from the range that is kept for documentation.
const newNetwork = () => `2001:db8:${randomInt(2 ** 16).toString(16)}:${randomInt(2 ** 16).toString(16)}`;
const fromAddress = (address) => ({ 'x-forwarded-for': address });
const newBrowser = () => ({ cookie: `crumbtrail-browser=${randomBytes(32).toString('base64url')}` });
const visit = (person, headers) => person.call('GET', '/me', undefined, headers);

/** Visits are stored in order, so once a person's latest is, so are all that the node had before it. */
function untilStored(person, count = 1) {
  return waitFor(
    'the visit to be stored',
    async () => (await person.ok('GET', '/me/data')).browsersAndAddresses.length >= count,
  );
}

async function sharedBy(moderator, person) {
  return (await dossierOf(moderator, person)).shared.map(({ users, ...use }) => ({ id: users[1].id, ...use }));
}

export function sharedUseTests(site) {
  it('gives a browser an id with its session or its next page, and leaves it at sign-out', async () => {
    const browser = new Visitor(site.server);
    const cookiesIn = ({ headers }) => headers.getSetCookie().map((cookie) => cookie.split(';')[0]);
    const [session, id] = cookiesIn(await browser.call('POST', '/guests', { name: 'Ada' }));
    expect(id).toMatch(/^crumbtrail-browser=[\w-]{43}$/);
    expect(cookiesIn(await visit(browser, {}))).toEqual([]);
    expect(cookiesIn(await visit(browser, { cookie: session }))).toEqual([
      expect.stringMatching(/^crumbtrail-browser=/),
    ]);
    const both = { cookie: `${id}; ${session}` };
    expect(cookiesIn(await visit(browser, both))).toEqual([]);
    expect(cookiesIn(await browser.call('DELETE', '/sessions/current', undefined, both))).toEqual(['crumbtrail=']);
  });

  it('links a browser, an IPv6 network and a crowd, but not the loopback or the staff', async () => {
    const [[ada, twin, housemate, stranger], crowd] = [await accounts(site.server, 4), await guests(site.server, 10)];
    const [browser, home, campus, colleague] = [newBrowser(), newNetwork(), newNetwork(), await addStaff(site)];
    await visit(ada, { ...browser, ...fromAddress(`${home}::1`) });
    for (const person of [twin, colleague]) await visit(person, browser);
    await visit(housemate, { ...newBrowser(), ...fromAddress(`${home}::2`) });
    for (const person of [ada, ...crowd]) await visit(person, fromAddress(`${campus}::1`));
    await visit(stranger, newBrowser());
    await untilStored(stranger);

    const shared = await sharedBy(site.moderator, ada);
    expect(shared).toMatchObject([
      { id: twin.id, browsers: 1, addresses: 0, isCrowded: false },
      { id: housemate.id, browsers: 0, addresses: 1, isCrowded: false },
      ...crowd.map(() => ({ addresses: 1, isCrowded: true })),
    ]);
    expect(await sharedBy(site.admin, twin)).toHaveLength(2);
    expect((await stranger.ok('GET', '/me/data')).browsersAndAddresses).toEqual([
      { kind: 'browser', lastUsedAt: expect.any(Number) },
    ]);

    for (const { name } of [stranger, twin])
      await housemate.ok('POST', `/players/${ada.name}/reports`, { reason: 'accounts', otherName: name });
    const reports = await reportsOn(site.moderator, ada);
    expect(reports.map(({ summary }) => summary.shared.map(({ browsers }) => browsers))).toEqual([[1], []]);
  });

  it('reports newcomers on a banned person’s browser, a few at most, and forgets them with the account', async () => {
    const [[banned, neighbour], newcomers] = [await accounts(site.server, 2), await guests(site.server, 7)];
    const [browser, home] = [newBrowser(), fromAddress(`${newNetwork()}::1`)];
    await visit(banned, { ...browser, ...home });
    await untilStored(banned, 2);
    await sanction(site.moderator, 'ban', banned);
    await visit(neighbour, home);
    for (const newcomer of newcomers) await visit(newcomer, browser);
    await untilStored(newcomers.at(-1));

    const automatic = async () =>
      (await site.moderator.ok('GET', '/reports')).items.filter(({ other }) => other?.id === banned.id);
    const reports = await automatic();
    expect(reports).toHaveLength(5);
    expect(reports[0]).toMatchObject({
      ...{ reason: 'accounts', isAutomatic: true, by: { id: '' } },
      summary: { shared: [{ browsers: 1, banned: [banned.id] }] },
    });
    expect(await reportsOn(site.moderator, neighbour)).toEqual([]);

    const [first, owner] = [newcomers.find(({ id }) => id === reports[0].user.id), await account(site.server)];
    await first.ok('POST', '/sessions', { name: owner.name, password: PASSWORD });
    expect(await reportsOn(site.moderator, owner)).toMatchObject([
      { isAutomatic: true, summary: { shared: [{ browsers: 1 }] } },
    ]);

    await banned.ok('DELETE', '/me', { password: PASSWORD });
    expect(await automatic()).toEqual([]);
    expect(await sharedBy(site.moderator, neighbour)).toEqual([]);
  });
}

export function storedHashTests(site) {
  it('are the same from each node, hold no address, and go with the account or after 90 days', async () => {
    const [one, other, leaver] = [await guest(site.server), await guest(site.second), await guest(site.server)];
    const [browser, network] = [newBrowser(), newNetwork()];
    const rows = () =>
      site.postgres.query('select * from visitor_hashes where user_id = any($1)', [[one.id, other.id, leaver.id]]);
    await visit(one, { ...browser, ...fromAddress(`${network}::1`) });
    for (const person of [other, leaver]) await visit(person, browser);
    await waitFor('the hashes', async () => (await rows()).length === 4);
    expect(JSON.stringify(await rows())).not.toMatch(new RegExp(`${network}|${browser.cookie.split('=')[1]}`));
    await leaver.ok('DELETE', '/me');
    expect(await rows()).toHaveLength(3);
    expect(await sharedBy(site.moderator, one)).toMatchObject([{ id: other.id, browsers: 1 }]);

    const age = (days, { id }) =>
      site.postgres.query('update visitor_hashes set last_at = last_at - $1 * 86400000::bigint where user_id = $2', [
        days,
        id,
      ]);
    await age(89, one);
    await age(90, other);
    expect(await sharedBy(site.moderator, one)).toEqual([]);
    await site.second.kill();
    await site.second.restartIfStopped();
    await waitFor('the old hash to be cleared', async () => (await rows()).length < 3);
    expect((await rows()).map((row) => row.user_id)).toEqual([one.id, one.id]);
  });
}
