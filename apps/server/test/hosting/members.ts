import { SESSION_ENDED } from '@crumbtrail/protocol';
import { addStaff, pauseAndAbandon } from '../moderation/support';
import { account, freshName, PASSWORD, signIn, trySignIn } from '../support/accounts';
import { deal } from '../support/matches';
import { expectProblem, guest, signedIn, Visitor } from '../support/visitor';
import { logged } from './support';

const NEW_PASSWORD = 'quince marble trumpet';

export function memberTests(site) {
  const list = (query) => site.admin.ok('GET', `/members?${new URLSearchParams(query)}`);
  const names = async (query) => (await list(query)).items.map(({ name }) => name);
  const setRole = ({ name }, role) => site.admin.ok('PUT', `/players/${name}/role`, { role });
  const tryLink = ({ name }, by = site.admin) => by.call('POST', `/players/${name}/reset-link`);
  const linkFor = async (person, by = site.admin) => (await tryLink(person, by)).body.code;
  const use = (code, password = NEW_PASSWORD, node = site.server) =>
    new Visitor(node).call('POST', '/password-resets', { code, password });
  const lookUp = (code) => new Visitor(site.server).call('POST', '/password-resets/lookup', { code });
  const expectDead = async (code) => {
    for (const answer of [await lookUp(code), await use(code)]) expectProblem(answer, 401, 'wrong-password');
  };

  it('are found by part of a name, a page at a time, with the exact name first', async () => {
    const stem = freshName('Zed');
    const exact = await account(site.server, stem);
    const others = await Promise.all(
      [...'abcdefghjkmnopqrstuvw'].map((letter) => account(site.server, `É${letter}_${stem}`)),
    );
    await guest(site.server, stem);
    await setRole(others[0], 'moderator');

    const first = await list({ search: stem.toUpperCase() });
    const second = await list({ search: stem, after: first.next });
    expect([first.items.length, second.next]).toEqual([20, null]);
    expect(first.items[0]).toMatchObject({ id: exact.id, role: 'player' });
    expect([...first.items, ...second.items].map(({ id }) => id).sort()).toEqual(
      [exact, ...others].map(({ id }) => id).sort(),
    );
    expect(await names({ search: `éb ${stem.slice(0, -1)}` })).toEqual([others[1].name]);
    expect(await names({ search: stem, only: 'staff' })).toEqual([others[0].name]);
    expect(await logged(site, 'action=list-members')).not.toEqual([]);
  });

  it('are searched for as text', async () => {
    for (const search of ['%', '\\', `' or true --`, '.*', '__']) expect(await names({ search })).toEqual([]);
    for (const search of ['a\0', 'a'.repeat(21)])
      expectProblem(await site.admin.call('GET', `/members?${new URLSearchParams({ search })}`), 400, 'malformed');
  });

  it('set a password by a link once, which ends their sessions and recovery code, and is logged', async () => {
    const person = await account(site.server);
    const socket = await person.at(site.second ?? site.server).follow('me');
    const [replaced, code] = [await linkFor(person), await linkFor(person)];
    await expectDead(replaced);
    expect((await lookUp(code)).body).toEqual({ name: person.name });
    const [{ expiresAt }] = (await person.ok('GET', '/me/data')).resetLinks;
    expect(Math.round((expiresAt - Date.now()) / 3_600_000)).toBe(24);
    expectProblem(await use(code, 'password1234'), 400, 'common-password');

    const answers = await Promise.all([site.server, site.second].map((node) => use(code, NEW_PASSWORD, node)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 401]);
    const back = signedIn(site.server, answers.find(({ status }) => status === 201).body);
    expect((await back.ok('GET', '/sessions')).sessions).toHaveLength(1);
    expect(await socket.closed()).toBe(SESSION_ENDED);
    expectProblem(await trySignIn(site.server, person.name), 401, 'wrong-password');
    await signIn(person, NEW_PASSWORD);
    const recover = ({ name, recoveryCode }) =>
      new Visitor(site.server).call('POST', '/recoveries', { name, code: recoveryCode, password: PASSWORD });
    expect([(await recover(person)).status, (await recover(back)).status]).toEqual([401, 201]);

    expect((await logged(site, `name=${person.name}`)).map(({ action, by, user }) => [action, by.id, user.id])).toEqual(
      [
        ['use-reset-link', person.id, site.admin.id],
        ['make-reset-link', site.admin.id, person.id],
        ['make-reset-link', site.admin.id, person.id],
      ],
    );
    expect(site.server.process.stdout + site.server.process.stderr).not.toContain(code);
  });

  it('lose a link once their password is changed another way', async () => {
    const [changer, recoverer] = [await account(site.server), await account(site.server)];
    const codes = [await linkFor(changer), await linkFor(recoverer)];
    await changer.ok('PUT', '/me/password', { current: PASSWORD, password: NEW_PASSWORD });
    const { name, recoveryCode: code } = recoverer;
    await new Visitor(site.server).ok('POST', '/recoveries', { name, code, password: NEW_PASSWORD });
    for (const link of codes) await expectDead(link);
    expect((await use(await linkFor(changer))).status).toBe(201);
  });

  it('get no link from their own rank or an opponent, nor keep one once the ranks or the account change', async () => {
    const [maker, person] = [await addStaff(site, 'admin'), await account(site.server)];
    expectProblem(await tryLink(maker), 403, 'forbidden');
    expectProblem(await tryLink(site.admin), 403, 'involved');
    expectProblem(await tryLink({ name: 'nobody%00' }), 404, 'not-found');
    const dealt = await deal([maker, person]);
    expectProblem(await tryLink(person, maker), 403, 'involved');
    await pauseAndAbandon(dealt);

    const beforeDemotion = await linkFor(site.moderator, maker);
    expect((await lookUp(beforeDemotion)).status).toBe(200);
    await setRole(maker, 'moderator');
    await expectDead(beforeDemotion);

    const beforePromotion = await linkFor(person);
    await setRole(person, 'admin');
    await expectDead(beforePromotion);
    await person.ok('DELETE', '/me', { password: PASSWORD });
    await expectDead(beforePromotion);
    expect(await names({ search: person.name })).toEqual([]);
  });
}
