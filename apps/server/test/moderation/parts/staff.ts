import { account, PASSWORD } from '../../support/accounts';
import { openTable } from '../../support/matches';
import { expectProblem } from '../../support/visitor';
import { addStaff, disputedByGuests, judge, reverse, sanction } from '../support';

const setRole = (by, { name }, role) => by.call('PUT', `/players/${name}/role`, { role });

export function staffTests(site) {
  it('a role applies at once, to an old token and an open socket', async () => {
    const person = await account(site.server);
    const socket = await person.follow('me');
    expect((await setRole(site.admin, person, 'moderator')).status).toBe(200);
    expect((await person.call('GET', '/disputes')).status).toBe(200);
    await socket.until('me', ({ role }) => role === 'moderator');
    expect((await site.admin.ok('GET', '/staff')).staff).toContainEqual({ name: person.name, role: 'moderator' });

    await setRole(site.admin, person, 'player');
    expectProblem(await person.call('GET', '/disputes'), 403, 'forbidden');
  });

  it('the last admin can neither step down nor be erased, even by two stepping down together', async () => {
    const { admin } = site;
    expectProblem(await setRole(admin, admin, 'moderator'), 409, 'last-admin');
    expectProblem(await admin.call('DELETE', '/me', { password: PASSWORD }), 409, 'last-admin');

    const other = await addStaff(site, 'admin');
    const answers = await Promise.all([admin, other].map((person) => setRole(person, person, 'player')));
    await setRole(other, admin, 'admin');
    await setRole(admin, other, 'player');
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  });

  it('the log says what was reversed, and can be filtered by action and by account', async () => {
    const [actor, person] = [await addStaff(site, 'admin'), await account(site.server)];
    await reverse(site.admin, await sanction(actor, 'mute', person));
    await actor.ok('GET', '/staff');
    await setRole(site.admin, actor, 'player');

    const entries = async (query) => (await site.admin.ok('GET', `/moderation-log?${query}`)).items;
    const actions = async (query) => (await entries(query)).map(({ action }) => action);
    expect(await entries(`name=${person.name}&action=reverse`)).toMatchObject([
      { user: { id: person.id }, measure: { kind: 'mute' } },
    ]);
    expect(await actions(`name=${person.name}`)).toEqual(['reverse', 'mute']);
    expect(await actions(`name=${actor.name}&action=mute,list-staff`)).toEqual(['list-staff', 'mute']);
    expect(await actions('name=nobody%00')).toEqual([]);
    expectProblem(await site.admin.call('GET', '/moderation-log?action=juggle'), 400, 'malformed');
  });

  it('every read and action is in the log, and nothing that was refused', async () => {
    const actor = await addStaff(site, 'admin');
    const { id, match, seq, people } = await disputedByGuests(site.server);
    const [{ id: user }] = people;
    const { id: table } = await openTable(people[0]);
    await people[0].ok('POST', `/tables/${table}/chat`, { text: 'rude' });
    await people[1].ok('POST', `/tables/${table}/reports`, { user });
    const [{ id: report }] = (await site.moderator.ok('GET', '/reports')).items;

    const get = (path) => () => actor.ok('GET', path);
    const take = (body) => () => actor.ok('POST', '/measures', body);
    const measure = expect.any(String);
    const latest = async () => (await site.admin.ok('GET', '/measures')).items;
    const steps = [
      ['list-disputes', {}, get('/disputes')],
      ['list-reports', {}, get('/reports')],
      ['list-measures', {}, get('/measures')],
      ['list-staff', {}, get('/staff')],
      ['list-log', {}, get('/moderation-log')],
      ['open-dispute', { dispute: id, match, seq }, get(`/disputes/${id}`)],
      ['open-record', { dispute: id, match }, get(`/disputes/${id}/record`)],
      ['open-chain', { match, seq: 2 }, get(`/matches/${match}/chains/2`)],
      ['preview-void', { match }, get(`/matches/${match}/void-preview`)],
      ['claim', { dispute: id, match }, () => actor.ok('POST', `/disputes/${id}/claim`)],
      ['release', { dispute: id, match }, () => actor.ok('DELETE', `/disputes/${id}/claim`)],
      ['dismissed', { measure, match }, () => judge(actor, id)],
      [
        'reverse',
        { measure, match },
        async () =>
          reverse(
            actor,
            (await latest()).find((one) => one.matchId === match),
          ),
      ],
      ['upheld', { measure, match }, () => judge(actor, id, { outcome: 'upheld' })],
      ['void', { measure, match }, take({ kind: 'void', match })],
      ['hide', { measure, user }, take({ kind: 'hide', user, table })],
      ['reset-name', { measure, user }, take({ kind: 'reset-name', user })],
      ...['warn', 'mute', 'bar', 'ban'].map((kind) => [
        kind,
        { measure, user },
        () => sanction(actor, kind, people[0]),
      ]),
      ['close-report', { report }, () => actor.ok('POST', `/reports/${report}/closure`)],
    ];
    for (const [, , act] of steps) await act();
    expectProblem(await actor.call('POST', '/measures', { kind: 'void', match }), 409, 'decided');
    await setRole(actor, actor, 'player');

    const { items } = await site.admin.ok('GET', '/moderation-log');
    const own = items.filter(({ by }) => by.id === actor.id).reverse();
    expect(own.map(({ action, subject }) => [action, subject])).toEqual([
      ...steps.map(([action, subject]) => [action, subject]),
      ['set-role', { user: actor.id, role: 'player' }],
    ]);
  });
}
