import { rawRequest } from '../support/raw-http';
import { expectProblem, guest, Visitor } from '../support/visitor';

export function guestTests(site) {
  const spectator = () => new Visitor(site.server);

  it('gives a token that says who is calling', async () => {
    const { status, body } = await spectator().call('POST', '/guests', { name: 'Ada' });
    expect(status).toBe(201);
    expect(body).toEqual({
      token: expect.any(String),
      user: { id: expect.any(String), name: 'Ada', account: false, avatar: expect.any(String) },
    });
    expect(await new Visitor(site.server, body.token).ok('GET', '/me')).toEqual({ user: body.user });
    expect(await spectator().ok('GET', '/me')).toEqual({ user: null });
  });

  it.each([
    ['Jo', 'Jo'],
    ['A1'.repeat(10), 'A1'.repeat(10)],
    [' Mary Ann ', 'Mary Ann'],
    ['Joa\u0303o', 'João'],
    ['Żółć', 'Żółć'],
  ])('takes the name %j', async (typed, name) => {
    expect((await spectator().ok('POST', '/guests', { name: typed })).user.name).toBe(name);
  });

  it('renames a guest', async () => {
    const ada = await guest(site.server, 'Ada');
    await ada.ok('PATCH', '/me', { name: 'Grace' });
    expect((await ada.ok('GET', '/me')).user.name).toBe('Grace');
  });

  it('signs a browser in with an HttpOnly cookie that works over plain HTTP', async () => {
    const { headers, body } = await spectator().call(
      'POST',
      '/guests',
      { name: 'Ada' },
      { origin: site.server.origin },
    );
    const [cookie, ...attributes] = headers.get('set-cookie').split('; ');
    expect(attributes).toEqual(expect.arrayContaining(['HttpOnly', 'SameSite=Lax']));
    expect(attributes).not.toContain('Secure');
    expect((await spectator().call('GET', '/me', undefined, { cookie })).body).toEqual({ user: body.user });
  });

  it('renews the cookie for a page, and keeps it Secure', async () => {
    const { token } = await guest(site.server);
    const cookie = `crumbtrail=${token}`;
    const renewed = async (headers) =>
      (await spectator().call('GET', '/me', undefined, headers)).headers
        .getSetCookie()
        .find((line) => line.startsWith('crumbtrail='));
    expect(await renewed({ cookie, referer: 'https://club.test/' })).toMatch(
      new RegExp(`^${cookie};.*Max-Age=34560000; Secure$`),
    );
    expect(await renewed({ cookie })).toBeUndefined();
    expect(await renewed({ authorization: `Bearer ${token}`, referer: 'https://club.test/' })).toBeUndefined();
  });

  it('lets a cookie change things only from our own pages', async () => {
    const cookie = `crumbtrail=${(await guest(site.server)).token}`;
    const renameFrom = (origin) => spectator().call('PATCH', '/me', { name: 'Eve' }, { cookie, origin });
    expectProblem(await renameFrom('http://elsewhere.test'), 403, 'cross-site');
    expectProblem(await renameFrom('null'), 403, 'cross-site');
    expect((await renameFrom(site.server.origin)).status).toBe(200);
  });

  it.each(['Bearer unknown', 'Bearer', 'Basic YTpi'])('answers 401 to "%s", even on a read', async (authorization) => {
    expectProblem(await spectator().call('GET', '/me', undefined, { authorization }), 401, 'unauthorized');
  });

  it('clears a cookie that it does not know', async () => {
    const answer = await spectator().call('GET', '/me', undefined, { cookie: 'crumbtrail=forgotten' });
    expectProblem(answer, 401, 'unauthorized');
    expect(answer.headers.get('set-cookie')).toMatch(/^crumbtrail=;.*Max-Age=0/);
  });

  it('leaves that cookie alone on other routes, where a sign-up may just have replaced it', async () => {
    const answer = await spectator().call('GET', '/me/status', undefined, { cookie: 'crumbtrail=replaced' });
    expectProblem(answer, 401, 'unauthorized');
    expect(answer.headers.get('set-cookie')).toBeNull();
  });

  it('serves a client that offers to upgrade to HTTP/2, as Java’s does', async () => {
    const body = '{"name":"Duke"}';
    const offer = ['Connection: Upgrade, HTTP2-Settings, close', 'Upgrade: h2c', 'HTTP2-Settings: AAMAAABk'];
    const lines = ['POST /api/v1/guests HTTP/1.1', 'Host: 127.0.0.1', `Content-Length: ${body.length}`, ...offer];
    expect(await rawRequest(site.server, lines, body)).toMatchObject({ status: 201, body: { user: { name: 'Duke' } } });
  });
}
