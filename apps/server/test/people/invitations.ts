import { INVITATION_MS } from '@crumbtrail/protocol';
import { sanction } from '../moderation/support';
import { accounts } from '../ranked/support';
import { PASSWORD } from '../support/accounts';
import { abandon, openTable } from '../support/matches';
import { expectProblem } from '../support/visitor';
import { block, invitationsOf, invite, untilInvitations } from './support';

export function invitationTests(site) {
  const accept = (person, { id }) => person.call('POST', `/me/invitations/${id}/acceptance`);

  it('rings, stands for a later socket, and lets only its person into a private table', async () => {
    const [ada, bea, stranger] = await accounts(site.server, 3);
    const table = await openTable(ada, {
      seats: 3,
      visibility: 'private',
      rated: true,
      clock: { moveMs: 600_000, windowMs: 50, sealed: true },
    });
    expect((await ada.ok('GET', '/me/tables')).tables).toEqual([{ id: table.id, game: 'popcorn' }]);
    const socket = await bea.follow('me');
    expect((await invite(ada, table, { name: bea.name.toUpperCase() })).status).toBe(204);

    const { invitations, now } = await untilInvitations(socket, 1);
    const { id: tableId, terms, key } = table;
    const from = { name: ada.name, avatar: expect.any(String) };
    expect(invitations).toEqual([
      { tableId, from, game: 'popcorn', rated: true, seats: 3, taken: 1, terms, until: expect.any(Number) },
    ]);
    expect(invitations[0].until).toBeLessThanOrEqual(now + INVITATION_MS);
    expect((await untilInvitations(await bea.follow('me'), 1)).invitations).toEqual(invitations);
    expect(JSON.stringify(bea.received)).not.toContain(key);

    expectProblem(await accept(stranger, table), 404, 'not-found');
    expectProblem(await bea.call('GET', `/tables/${tableId}`), 404, 'not-found');
    expect((await accept(bea, table)).status).toBe(200);
    await untilInvitations(socket, 0);
    expect((await bea.ok('POST', `/tables/${tableId}/seats`, { terms })).seat).toBe(1);
  });

  it('does not ring again for a repeat, even after “not now”, and once for two who sit at one table', async () => {
    const [ada, bea, cyd] = await accounts(site.server, 3);
    const table = await openTable(ada, { seats: 4 });
    await cyd.ok('POST', `/tables/${table.id}/seats`);
    await invite(ada, table, bea);
    const first = await invitationsOf(bea);
    for (const sender of [ada, cyd]) expect((await invite(sender, table, bea)).status).toBe(204);
    expect(await invitationsOf(bea)).toEqual(first);

    for (const id of [table.id, table.id, 'none', '%00']) await bea.ok('DELETE', `/me/invitations/${id}`);
    for (const sender of [ada, cyd]) expect((await invite(sender, table, bea)).status).toBe(204);
    expect(await invitationsOf(bea)).toEqual([]);
    expectProblem(await accept(bea, table), 404, 'not-found');
  });

  it('keeps only the latest from one person, and shows three tables at most', async () => {
    const [bea, ...hosts] = await accounts(site.server, 5);
    const ids = [];
    for (const host of [hosts[0], ...hosts]) {
      const table = await openTable(host);
      ids.push(table.id);
      await invite(host, table, bea);
    }
    expect((await invitationsOf(bea)).map(({ tableId }) => tableId)).toEqual(ids.slice(1, 4));
  });

  it.each([
    ['the table starts', ({ ada, id }) => ada.ok('POST', `/tables/${id}/start`)],
    ['the table fills', ({ ada, id }) => ada.ok('PATCH', `/tables/${id}`, { seats: 2 })],
    ['its sender leaves', ({ ada, id }) => ada.ok('DELETE', `/tables/${id}/seats/0`)],
    ['its sender is erased', ({ ada }) => ada.ok('DELETE', '/me', { password: PASSWORD })],
    ['its sender is blocked', ({ ada, bea }) => block(bea, ada)],
    ['its sender blocks its person', ({ ada, bea }) => block(ada, bea)],
    ['its person sits down', ({ bea, id }) => bea.ok('POST', `/tables/${id}/seats`)],
  ])('goes away when %s', async (_, act) => {
    const [ada, bea, cyd] = await accounts(site.server, 3);
    const table = await openTable(ada, { seats: 4 });
    await cyd.ok('POST', `/tables/${table.id}/seats`);
    await invite(ada, table, bea);
    const socket = await bea.follow('me');
    await untilInvitations(socket, 1);
    await act({ ada, bea, id: table.id });
    await untilInvitations(socket, 0);
    expectProblem(await accept(bea, table), 404, 'not-found');
  });

  it('does not carry over to a rematch, to which it can be sent anew', async () => {
    const [ada, bea, cyd] = await accounts(site.server, 3);
    const table = await openTable(ada);
    await invite(ada, table, bea);
    const { matchId } = await cyd.ok('POST', `/tables/${table.id}/seats`);
    expectProblem(await invite(ada, table, bea), 409, 'started');
    await abandon([ada, cyd], matchId);
    await ada.ok('POST', `/tables/${table.id}/reopen`);
    expect(await invitationsOf(bea)).toEqual([]);
    await invite(ada, table, bea);
    expect(await invitationsOf(bea)).toHaveLength(1);
  });

  it('is answered alike, and reads alike in its sender’s data, whether or not it rings', async () => {
    const [ada, ...invited] = await accounts(site.server, 4);
    const [, shy, blocker] = invited;
    await shy.ok('PUT', '/me/hiding', { hidden: true });
    await block(blocker, ada);
    const table = await openTable(ada, { visibility: 'private' });
    for (const person of invited) expect(await invite(ada, table, person)).toMatchObject({ status: 204, body: null });

    expect((await Promise.all(invited.map(invitationsOf))).map(({ length }) => length)).toEqual([1, 0, 0]);
    for (const person of [shy, blocker]) expectProblem(await accept(person, table), 404, 'not-found');
    expect((await ada.ok('GET', '/me/data')).invitationsSent).toEqual(
      invited.map(({ name }) => ({ to: name, tableId: table.id, until: expect.any(Number) })),
    );
  });

  it('does not ring for someone whom the host has removed or blocked', async () => {
    const [host, ada, removed, blocked] = await accounts(site.server, 4);
    const table = await openTable(host, { seats: 4 });
    for (const person of [ada, removed]) await person.ok('POST', `/tables/${table.id}/seats`);
    await host.ok('DELETE', `/tables/${table.id}/seats/2`);
    await block(host, blocked);
    for (const person of [removed, blocked]) {
      expect((await invite(ada, table, person)).status).toBe(204);
      expect(await invitationsOf(person)).toEqual([]);
    }
  });

  it('is refused with no free seat, for a bad name, and from someone who is muted', async () => {
    const [ada, bea, cyd] = await accounts(site.server, 3);
    const table = await openTable(ada, { seats: 3 });
    expectProblem(await invite(ada, table, ada), 400, 'malformed');
    expectProblem(await invite(ada, table, { name: 7 }), 400, 'malformed');
    expectProblem(await invite(ada, table, { name: 'Nobody\0here' }), 404, 'not-found');
    await cyd.ok('POST', `/tables/${table.id}/seats`);
    await sanction(site.moderator, 'mute', cyd);
    expectProblem(await invite(cyd, table, bea), 403, 'muted');
    await ada.ok('PATCH', `/tables/${table.id}`, { seats: 2 });
    expectProblem(await invite(ada, table, bea), 409, 'full');
    expect(await ada.ok('GET', '/me/tables')).toEqual({ tables: [] });
    expect(await invitationsOf(bea)).toEqual([]);
  });
}
