import { account, freshName, PASSWORD, signIn, trySignIn } from '../support/accounts';
import { abandon, openTable, startMatch, untilResultRecorded } from '../support/matches';
import { refusedUpgrade } from '../support/socket';
import { expectProblem, guest, guests, signedIn, Visitor } from '../support/visitor';

const NEW_PASSWORD = 'żółta łódź, pão e café';
const SESSION_ENDED = 4401;

export function accountTests(site) {
  const spectator = () => new Visitor(site.server);
  const signUp = (name, password = PASSWORD, caller = spectator()) =>
    caller.call('POST', '/accounts', { name, password });
  const recover = (name, code, password = NEW_PASSWORD) =>
    spectator().call('POST', '/recoveries', { name, code, password });
  const expectSignedOut = async (person) => expectProblem(await person.call('GET', '/me'), 401, 'unauthorized');
  const expectSignedIn = async (person) => expect((await person.ok('GET', '/me')).user.id).toBe(person.id);

  it('signs up, signs in under any spelling of the name, and signs out of one session only', async () => {
    const name = freshName('Żółć');
    const { status, body } = await signUp(name);
    const user = { id: expect.any(String), name, account: true, avatar: expect.any(String) };
    expect([status, body]).toEqual([201, { token: expect.any(String), user, recoveryCode: expect.any(String) }]);
    const again = await trySignIn(site.server, name.toUpperCase().normalize('NFD'));
    expect([again.status, again.body]).toEqual([201, { token: expect.any(String), user: body.user }]);

    const [first, second] = [body, again.body].map((answer) => signedIn(site.server, answer));
    const [ending, staying] = await Promise.all([first.connect(), second.connect()]);
    expect((await first.call('DELETE', '/sessions/current')).status).toBe(204);
    await expectSignedOut(first);
    expect(await ending.closed()).toBe(SESSION_ENDED);
    expectProblem(await refusedUpgrade(site.server, first.credentials), 401, 'unauthorized');
    await expectSignedIn(second);
    await staying.flush();
  });

  it('answers a wrong password, an unknown name and a guest’s name alike', async () => {
    const [ada, visitor] = await Promise.all([account(site.server), guest(site.server, freshName())]);
    const answers = await Promise.all(
      [[ada.name, ''], [freshName()], [visitor.name]].map((offer) => trySignIn(site.server, ...offer)),
    );
    expectProblem(answers[0], 401, 'wrong-password');
    expect(answers.map(({ body }) => body)).toEqual(Array(3).fill(answers[0].body));
  });

  it('lists sessions, and ends one or all the others, but never a stranger’s', async () => {
    const [ada, stranger] = await Promise.all([account(site.server), guest(site.server)]);
    const [phone, laptop] = await Promise.all([signIn(ada), signIn(ada)]);
    const sockets = await Promise.all([phone.connect(), laptop.connect()]);
    const { sessions } = await phone.ok('GET', '/sessions');
    expect(sessions).toEqual(
      Array(3).fill({ id: expect.any(String), createdAt: expect.any(Number), isCurrent: expect.any(Boolean) }),
    );
    const path = `/sessions/${sessions.find(({ isCurrent }) => isCurrent).id}`;

    expectProblem(await stranger.call('DELETE', path), 404, 'not-found');
    await ada.ok('DELETE', path);
    await expectSignedOut(phone);
    await expectSignedIn(laptop);
    await ada.ok('DELETE', '/sessions/others');
    await expectSignedOut(laptop);
    expect((await ada.ok('GET', '/sessions')).sessions).toMatchObject([{ isCurrent: true }]);
    for (const socket of sockets) expect(await socket.closed()).toBe(SESSION_ENDED);
  });

  it('lets a guest who signs up keep their seats and matches, under a new token and a name that others see', async () => {
    const [visitor, friend] = await guests(site.server, 2);
    const [table, { matchId }] = await Promise.all([openTable(visitor), startMatch([friend, visitor])]);
    const [view, watcher] = await Promise.all([visitor.view(matchId), friend.follow('table', { table: table.id })]);
    const ada = await account(site.server, freshName(), visitor);

    expect(ada.id).toBe(visitor.id);
    await expectSignedOut(visitor);
    expect(await ada.view(matchId)).toEqual(view);
    expect(await ada.ok('GET', `/tables/${table.id}`)).toMatchObject({ seat: 0, hostSeat: 0 });
    await watcher.until('table', ({ players }) => players[0].name === ada.name && players[0].account);
    expectProblem(await ada.call('PATCH', '/me', { name: 'Other' }), 403, 'guests-only');
  });

  describe('a guest who signs in to their account', () => {
    const signInAs = async (visitor, { name }) =>
      signedIn(site.server, await visitor.ok('POST', '/sessions', { name, password: PASSWORD }));

    it('brings their seats, their role as host, their words and their matches', async () => {
      const [[visitor, friend], owner] = await Promise.all([guests(site.server, 2), account(site.server)]);
      const past = await startMatch([friend, visitor]);
      await abandon([friend, visitor], past.matchId);
      await untilResultRecorded(friend, past.matchId);
      const [table, live] = [await openTable(visitor), await startMatch([friend, visitor], { visibility: 'private' })];
      await visitor.ok('POST', `/tables/${live.id}/chat`, { text: 'Back soon' });
      const view = await visitor.view(live.matchId);

      const ada = await signInAs(visitor, owner);
      await expectSignedOut(visitor);
      expect(await ada.view(live.matchId)).toEqual(view);
      expect((await friend.ok('GET', `/matches/${live.matchId}`)).players[1]).toMatchObject({
        id: ada.id,
        account: true,
      });
      expect((await friend.ok('GET', `/tables/${live.id}/chat`)).messages).toMatchObject([{ name: ada.name }]);
      expect(await ada.ok('GET', `/tables/${table.id}`)).toMatchObject({ seat: 0, hostSeat: 0 });
      expect((await ada.ok('GET', '/me/matches')).items).toMatchObject([{ matchId: past.matchId }]);
      expect((await ada.ok('GET', '/me/presence')).matches).toMatchObject([{ id: live.matchId }]);
    });

    it('gives up a seat beside the account’s own, and one at a table that has removed the account', async () => {
      const [[visitor, host], owner] = await Promise.all([guests(site.server, 2), account(site.server)]);
      const { matchId } = await startMatch([owner, visitor, host]);
      const { id } = await openTable(host, { seats: 4 });
      for (const person of [owner, visitor]) await person.ok('POST', `/tables/${id}/seats`);
      await host.ok('DELETE', `/tables/${id}/seats/1`);

      const ada = await signInAs(visitor, owner);
      expect((await ada.view(matchId)).seat).toBe(0);
      expect(await ada.events(matchId)).toContainEqual(expect.objectContaining({ type: 'SeatLeft', seat: 1 }));
      expect((await host.ok('GET', `/tables/${id}`)).players).toMatchObject([{ id: host.id }, null, null, null]);
      expectProblem(await ada.call('POST', `/tables/${id}/seats`), 403, 'removed');
    });

    it('keeps everything after a wrong password', async () => {
      const [visitor, owner] = await Promise.all([guest(site.server), account(site.server)]);
      expectProblem(await visitor.call('POST', '/sessions', { name: owner.name, password: '' }), 401, 'wrong-password');
      await expectSignedIn(visitor);
    });
  });

  it('makes a second account, and leaves the first alone, when an account signs up', async () => {
    const ada = await account(site.server);
    expect((await account(site.server, freshName(), ada)).id).not.toBe(ada.id);
    expect((await ada.ok('GET', '/me')).user.name).toBe(ada.name);
  });

  it('refuses a taken name in another case, form or alphabet, and the guest who tried stays a guest', async () => {
    const [visitor] = await Promise.all([guest(site.server), account(site.server, 'João Łoś')]);
    const disguises = ['JOÃO ŁOŚ', 'João-Łoś'.normalize('NFD'), 'J\u043eão Łoś'];
    for (const answer of await Promise.all(disguises.map((name) => signUp(name, PASSWORD, visitor))))
      expectProblem(answer, 409, 'name-taken');
    expect((await visitor.ok('GET', '/me')).user).toMatchObject({ name: 'Guest', account: false });
  });

  it('refuses a name that only looks like a taken one, even if both are asked for at once', async () => {
    const answers = await Promise.all(['Silvanus', 'SiIvanus', 'Si1vanus'].map((name) => signUp(name)));
    expect(answers.map(({ body }) => body.code ?? 'made').sort()).toEqual(['made', 'name-taken', 'name-taken']);
  });

  it('gives a name to exactly one of several who ask at once', async () => {
    const name = freshName();
    const answers = await Promise.all([name, name, name.toUpperCase(), name.toLowerCase()].map((each) => signUp(each)));
    expect(answers.map(({ body }) => body.code ?? 'made').sort()).toEqual(['made', ...Array(3).fill('name-taken')]);
  });

  it('keeps official names from accounts and guests, and takes ordinary ones', async () => {
    const visitor = await guest(site.server);
    for (const name of ['Admin', 'Easy Bot']) {
      expectProblem(await signUp(name), 409, 'name-reserved');
      expectProblem(await visitor.call('POST', '/guests', { name }), 409, 'name-reserved');
      expectProblem(await visitor.call('PATCH', '/me', { name }), 409, 'name-reserved');
    }
    expect(await Promise.all(['bot1', 'mod42'].map((name) => signUp(name)))).toMatchObject([
      { status: 201 },
      { status: 201 },
    ]);
  });

  it('takes passwords of 12 to 128 characters, and refuses others and common ones wherever one is set', async () => {
    const accepted = await Promise.all(
      ['kj3 vq8 zm1p', '🐑'.repeat(128)].map((password) => signUp(freshName(), password)),
    );
    expect(accepted).toMatchObject([{ status: 201 }, { status: 201 }]);
    const ada = signedIn(site.server, accepted[0].body);
    for (const [password, code] of [
      ['kj3 vq8 zm1', 'malformed'],
      ['🐑'.repeat(129), 'malformed'],
      ['password1234', 'common-password'],
    ]) {
      expectProblem(await signUp(freshName(), password), 400, code);
      expectProblem(await ada.call('PUT', '/me/password', { current: 'kj3 vq8 zm1p', password }), 400, code);
      expectProblem(await recover(ada.name, ada.recoveryCode, password), 400, code);
    }
  });

  it('changes a password for one who knows it, and ends their other sessions', async () => {
    const ada = await account(site.server);
    const elsewhere = await signIn(ada);
    const socket = await elsewhere.connect();
    const change = (person, current) => person.call('PUT', '/me/password', { current, password: NEW_PASSWORD });
    expectProblem(await change(await guest(site.server), ''), 403, 'accounts-only');
    expectProblem(await change(ada, 'wrong'), 401, 'wrong-password');
    expect((await change(ada, PASSWORD)).status).toBe(204);

    await expectSignedIn(ada);
    await expectSignedOut(elsewhere);
    expect(await socket.closed()).toBe(SESSION_ENDED);
    expectProblem(await trySignIn(site.server, ada.name), 401, 'wrong-password');
    await expectSignedIn(await signIn(ada, NEW_PASSWORD.normalize('NFD')));
  });

  it('takes a recovery code once, even from two at once, and gives a new one', async () => {
    const ada = await account(site.server);
    const typed = ada.recoveryCode.toUpperCase().replaceAll('-', ' ');
    const answers = await Promise.all([1, 2].map(() => recover(ada.name, typed)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 401]);
    const recovered = signedIn(site.server, answers.find(({ status }) => status === 201).body);

    await expectSignedOut(ada);
    await expectSignedIn(recovered);
    expectProblem(await recover(ada.name, typed), 401, 'wrong-password');
    await expectSignedIn(await signIn(ada, NEW_PASSWORD));
    expect((await recover(ada.name, recovered.recoveryCode)).status).toBe(201);
  });

  it('replaces a recovery code for one who knows the password', async () => {
    const ada = await account(site.server);
    expectProblem(await ada.call('POST', '/me/recovery-code'), 401, 'wrong-password');
    const { recoveryCode } = await ada.ok('POST', '/me/recovery-code', { password: PASSWORD });
    expectProblem(await recover(ada.name, ada.recoveryCode), 401, 'wrong-password');
    expect((await recover(ada.name, recoveryCode)).status).toBe(201);
  });

  it.each(['/sessions/current', '/me'])('clears a browser’s cookie with DELETE %s', async (path) => {
    const cookie = `crumbtrail=${(await guest(site.server)).token}`;
    const { status, headers } = await spectator().call('DELETE', path, undefined, { cookie });
    expect([status, headers.get('set-cookie')]).toEqual([204, expect.stringMatching(/^crumbtrail=;.*Max-Age=0/)]);
  });

  it('lets a browser with a dead cookie sign up', async () => {
    const body = { name: freshName(), password: PASSWORD };
    const { headers, body: made } = await spectator().call('POST', '/accounts', body, { cookie: 'crumbtrail=dead' });
    expect(headers.get('set-cookie')).toContain(`crumbtrail=${made.token};`);
  });
}
