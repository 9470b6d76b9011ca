import { distinct } from '@crumbtrail/engine';
import { account, PASSWORD } from '../support/accounts';
import { abandon, openTable, startMatch, untilResultRecorded } from '../support/matches';
import { openSocket } from '../support/socket';
import { expectProblem, guest, guests, Visitor } from '../support/visitor';

const PRIVATE = { visibility: 'private' };

export function screenTests(site) {
  const stranger = () => new Visitor(site.server);
  const matchInfo = (match, screenKey) => stranger().call('POST', `/matches/${match}/screen`, { screenKey });
  const showInvite = (host, id, invite) => host.ok('PUT', `/tables/${id}/screen`, { invite });

  async function answerTo(event, data) {
    const socket = await stranger().connect();
    socket.send(event, data);
    const frame = await socket.next('table', 'events', 'error');
    socket.wire.close();
    return frame.data.code ?? 'ok';
  }

  /** A private table with a free seat. Each person comes with their own `screenKey`. */
  async function gather() {
    const [host, member] = await guests(site.server, 2);
    const { id, key, screenKey } = await openTable(host, { seats: 3, ...PRIVATE });
    await member.ok('POST', `/tables/${id}/members`, { key });
    Object.assign(member, { screenKey: (await member.ok('POST', `/tables/${id}/seats`, {})).screenKey });
    return { id, key, host: Object.assign(host, { screenKey }), member };
  }

  it('treats an anonymous socket as nobody’s, whatever cookie comes with it', async () => {
    const people = await guests(site.server, 2);
    const { id, matchId } = await startMatch(people);
    const headers = { cookie: `crumbtrail=${people[0].token}`, origin: site.server.origin };
    const [own, screen] = await Promise.all(
      ['', '?anonymous'].map((query) => openSocket(site.server, headers, undefined, query)),
    );
    const { events } = await screen.watch(matchId);
    expect(events).toEqual(await stranger().events(matchId));
    expect(events).not.toEqual((await own.watch(matchId)).events);
    screen.send('watch-table', { table: id });
    expect((await screen.until('table')).seat).toBeNull();
    screen.send('watch-me', {});
    expect((await screen.until('error')).code).toBe('unauthorized');
    expect((await people[0].ok('POST', `/matches/${matchId}/screen`, {})).seat).toBeNull();
  });

  it('lets a member’s screen key watch a private table and its match, as a spectator', async () => {
    const { id, key, host, member } = await gather();
    const { screenKey } = member;
    expect(distinct([key, host.screenKey, screenKey])).toHaveLength(3);
    const screen = await stranger().follow('table', { table: id, screenKey });
    await host.ok('POST', `/tables/${id}/start`, {});
    const { matchId } = await screen.until('table', (table) => table.matchId);
    expect((await matchInfo(matchId, screenKey)).body).toMatchObject({ id: matchId, seat: null });
    const { events } = await screen.watch(matchId, { screenKey });
    const dealt = events.filter(({ type }) => type === 'HandDealt');
    expect(distinct(dealt.flatMap(({ cards }) => cards))).toEqual([null]);
    expect(JSON.stringify(screen.frames)).not.toMatch(new RegExp(`${key}|${host.screenKey}`));
  });

  it('opens nothing else with a screen key, and nothing with the invite key or another table’s', async () => {
    const [{ id, key, host }, other] = [await gather(), await gather()];
    const { matchId } = await host.ok('POST', `/tables/${id}/start`, {});
    for (const screenKey of [undefined, key, other.host.screenKey]) {
      expect(await answerTo('watch-table', { table: id, screenKey })).toBe('not-found');
      expect(await answerTo('watch', { match: matchId, after: 0, screenKey })).toBe('not-found');
      expectProblem(await matchInfo(matchId, screenKey), 404, 'not-found');
    }

    const holder = await guest(site.server);
    const { screenKey } = host;
    const socket = await holder.follow('table', { table: id, screenKey });
    socket.send('watch-chat', { table: id, screenKey });
    expect(await socket.until('error')).toMatchObject({ code: 'not-found', topic: `chat ${id}` });
    expectProblem(await holder.call('POST', `/tables/${id}/members`, { key: screenKey }), 404, 'not-found');
    expectProblem(await holder.call('POST', `/tables/${id}/latecomers`, { screenKey }), 404, 'not-found');
    expect(JSON.stringify(holder.received)).not.toContain(key);
  });

  it('tells a screen the invite key only while the host has put it there', async () => {
    const { id, key, host, member } = await gather();
    const screen = await stranger().follow('table', { table: id, screenKey: member.screenKey });
    expectProblem(await member.call('PUT', `/tables/${id}/screen`, { invite: true }), 403, 'not-host');
    expect(await screen.until('table')).toMatchObject({ key: null, inviteOnScreen: false });

    const shown = await showInvite(host, id, true);
    expect(await showInvite(host, id, true)).toEqual(shown);
    expect(shown.players[1].ready).toBe(true);
    expect((await screen.until('table', (table) => table.inviteOnScreen)).key).toBe(key);
    await showInvite(host, id, false);
    expect((await screen.until('table', (table) => !table.inviteOnScreen)).key).toBeNull();
  });

  it('keeps the invite key from a stranger who watches a private table’s rated match', async () => {
    const people = [await account(site.server), await account(site.server)];
    const { id, matchId } = await startMatch(people, {
      ...PRIVATE,
      rated: true,
      clock: { moveMs: 60_000, windowMs: 5000, sealed: true },
    });
    await showInvite(people[0], id, true);
    const screen = await stranger().follow('table', { table: id, screenKey: 'wrong' });
    expect(await screen.until('table')).toMatchObject({ key: null, screenKey: null });
    // It is public, and would be featured.
    await abandon(people, matchId);
  });

  it('takes the invite off, and ends a screen that has no key, when a table is made private', async () => {
    const host = await guest(site.server);
    const { id, ...open } = await openTable(host);
    expect(open).toMatchObject({ inviteOnScreen: true, screenKey: null });
    const screen = await stranger().follow('table', { table: id });
    expect((await host.ok('PATCH', `/tables/${id}`, PRIVATE)).inviteOnScreen).toBe(false);
    expect(await screen.until('error')).toMatchObject({ code: 'not-found', reason: 'private' });
    expect((await host.ok('PATCH', `/tables/${id}`, { visibility: 'unlisted' })).inviteOnScreen).toBe(false);
  });

  it('ends a removed member’s screens for good, and nobody else’s', async () => {
    const { id, host, member } = await gather();
    const screen = await stranger().follow('table', { table: id, screenKey: member.screenKey });
    await host.ok('DELETE', `/tables/${id}/seats/1`);
    expect((await screen.until('error')).code).toBe('not-found');
    await host.ok('DELETE', `/tables/${id}/removals/${member.id}`);
    expect(await answerTo('watch-table', { table: id, screenKey: member.screenKey })).toBe('not-found');
    expect(await answerTo('watch-table', { table: id, screenKey: host.screenKey })).toBe('ok');
  });

  it('keeps a guest’s screen key when they sign in, and ends it when they are erased', async () => {
    const { id, member } = await gather();
    const watch = () => answerTo('watch-table', { table: id, screenKey: member.screenKey });
    const owner = await account(site.server);
    await member.ok('POST', '/sessions', { name: owner.name, password: PASSWORD });
    expect(await watch()).toBe('ok');
    await owner.ok('DELETE', '/me', { password: PASSWORD });
    expect(await watch()).toBe('not-found');
  });

  it('shows a screen no match from before its member could see the table', async () => {
    const [host, rival, newcomer] = await guests(site.server, 3);
    const { id, matchId } = await startMatch([host, rival], PRIVATE);
    await abandon([host, rival], matchId);
    await untilResultRecorded(host, matchId);
    const { screenKey: earlier } = await host.ok('POST', `/tables/${id}/reopen`);
    await host.ok('PATCH', `/tables/${id}`, { visibility: 'unlisted', seats: 3 });
    await newcomer.ok('POST', `/tables/${id}/seats`, {});
    await host.ok('PATCH', `/tables/${id}`, PRIVATE);
    const { screenKey } = await newcomer.ok('GET', `/tables/${id}`);

    expect((await matchInfo(matchId, earlier)).status).toBe(200);
    expectProblem(await matchInfo(matchId, screenKey), 404, 'not-found');
    const screen = await stranger().follow('table', { table: id, screenKey });
    expect(await screen.until('table')).toMatchObject({ tally: [], lastMatchId: null });
  });
}
