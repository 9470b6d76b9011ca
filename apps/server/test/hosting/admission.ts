import { account, freshName, PASSWORD, signIn } from '../support/accounts';
import { dealToGuests, DRAW, openTable } from '../support/matches';
import { expectProblem, guest, request, Visitor } from '../support/visitor';
import { addStaff } from '../moderation/support';
import { logged, useSettings } from './support';

const DAY_MS = 86_400_000;

export function admissionTests(site) {
  const change = useSettings(site);
  const elsewhere = () => site.second ?? site.server;
  const invite = (by = site.admin, body = {}) => by.ok('POST', '/invites', body);
  const signUp = (body, caller = new Visitor(site.server)) =>
    caller.call('POST', '/accounts', { name: freshName(), password: PASSWORD, ...body });
  const openIds = async () => (await site.admin.ok('GET', '/invites')).items.map(({ id }) => id);

  it('by invite admits one of those who race for it, and is not spent by a sign-up that fails', async () => {
    await change({ signUps: 'invite' });
    const { id, code, expiresAt } = await invite(site.admin, { note: 'For Ada' });
    expect(Math.round((expiresAt - Date.now()) / DAY_MS)).toBe(30);
    expect((await site.admin.ok('GET', '/invites')).items[0]).toEqual({ id, note: 'For Ada', by: 'admin', expiresAt });

    for (const wrong of [undefined, null, '', 'wrong', id, 'a\0b'])
      expectProblem(await signUp({ invite: wrong }), 403, 'closed');
    expectProblem(await signUp({ invite: code, name: site.moderator.name }), 409, 'name-taken');
    expectProblem(await signUp({ invite: code, password: 'password1234' }), 400, 'common-password');

    const racers = [site.server, elsewhere(), site.server, elsewhere()].map((node) => ({ node, name: freshName() }));
    const answers = await Promise.all(
      racers.map(({ node, name }) => signUp({ invite: code, name }, new Visitor(node))),
    );
    expect(answers.map(({ body }) => body.code ?? 'ok').sort()).toEqual(['closed', 'closed', 'closed', 'ok']);
    const profiles = await Promise.all(racers.map(({ name }) => site.admin.call('GET', `/players/${name}`)));
    expect(profiles.map(({ status }) => status).sort()).toEqual([200, 404, 404, 404]);
    expect(await openIds()).not.toContain(id);
  });

  it('by invite asks one of a guest too, who stays a guest until then', async () => {
    await change({ signUps: 'invite' });
    const person = await guest(site.server);
    expectProblem(await signUp({}, person), 403, 'closed');
    expect((await person.ok('GET', '/me')).user.account).toBe(false);
    const { body } = await signUp({ invite: (await invite()).code }, person);
    expect(body.user).toMatchObject({ id: person.id, account: true });
  });

  it('by an invite ends when it is revoked, or its maker is no longer an admin', async () => {
    const maker = await addStaff(site, 'admin');
    await change({ signUps: 'invite' });
    const [revoked, orphaned] = [await invite(maker), await invite(maker, { note: 'For Bea' })];
    await maker.ok('DELETE', `/invites/${revoked.id}`);
    for (const id of [revoked.id, '%00']) expectProblem(await maker.call('DELETE', `/invites/${id}`), 404, 'not-found');
    expectProblem(await signUp({ invite: revoked.code }), 403, 'closed');
    expect((await maker.ok('GET', '/me/data')).signUpInvites).toEqual([
      { note: 'For Bea', expiresAt: orphaned.expiresAt },
    ]);
    expect(await logged(site, `name=${maker.name}&action=make-invite,revoke-invite`)).toMatchObject([
      { action: 'revoke-invite', subject: { invite: revoked.id } },
      { action: 'make-invite', subject: { invite: orphaned.id } },
      { action: 'make-invite', subject: { invite: revoked.id } },
    ]);

    await site.admin.ok('PUT', `/players/${maker.name}/role`, { role: 'moderator' });
    expectProblem(await signUp({ invite: orphaned.code }), 403, 'closed');
    expect(await openIds()).not.toContain(orphaned.id);
    await maker.ok('DELETE', '/me', { password: PASSWORD });
    expectProblem(await site.admin.call('DELETE', `/invites/${orphaned.id}`), 404, 'not-found');
  });

  it('to a closed site is refused even with an invite, while members still sign in and recover', async () => {
    const [member, { code }] = [await account(site.server), await invite()];
    await change({ signUps: 'closed', guests: false });
    expectProblem(await signUp({ invite: code }, new Visitor(elsewhere())), 403, 'closed');
    await signIn(member);
    await new Visitor(site.server).ok('POST', '/recoveries', {
      name: member.name,
      code: member.recoveryCode,
      password: PASSWORD,
    });

    await change({ signUps: 'open' });
    for (const offered of [code, code, 'wrong']) expect((await signUp({ invite: offered })).status).toBe(201);
    await change({ signUps: 'invite' });
    expectProblem(await signUp({ invite: code }), 403, 'closed');
  });

  it('of guests can end. Those who are here finish their match and start no other, and anyone still watches', async () => {
    const { match, mover, prompt } = await dealToGuests(site.server);
    const member = await account(site.server);
    await change({ guests: false });
    const { id: table } = await openTable(member);

    const stranger = new Visitor(elsewhere());
    expectProblem(await stranger.call('POST', '/guests', { name: 'Guest' }), 403, 'closed');
    for (const [path, body] of [
      ['/tables', { game: 'popcorn', seats: 2 }],
      [`/tables/${table}/seats`],
      [`/tables/${table}/latecomers`],
      [`/tables/${table}/chat`, { text: 'Hello' }],
    ])
      expectProblem(await mover.call('POST', path, body), 403, 'closed');

    await stranger.view(match);
    expect((await mover.send(match, request(prompt, DRAW))).status).toBe(200);
    await mover.ok('POST', `/players/${member.name}/reports`);
    await mover.ok('GET', '/me/data');
    const upgraded = await account(site.server, freshName(), mover);
    expect(upgraded.id).toBe(mover.id);
    await upgraded.ok('POST', `/tables/${table}/seats`);
  });
}
