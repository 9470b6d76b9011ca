import { startMatch } from '../support/matches';
import { matchChanges, tableChanges } from '../support/routes';
import { expectProblem, guests, Visitor } from '../support/visitor';

const ENTRANCES = ['/guests', '/accounts', '/sessions', '/recoveries'].map((path) => ['POST', path]);

export function crossSiteTests(site) {
  let person, routes;
  beforeAll(async () => {
    const people = await guests(site.server, 2);
    const { id, matchId } = await startMatch(people);
    [person] = people;
    routes = [
      ['PATCH', '/me'],
      ['DELETE', '/me'],
      ['PUT', '/me/password'],
      ['POST', '/me/recovery-code'],
      ['DELETE', '/sessions/current'],
      ['POST', '/queue'],
      ['DELETE', '/queue'],
      ['POST', '/tables'],
      ...tableChanges(id),
      ...matchChanges(matchId),
    ];
  });

  it.each(['http://elsewhere.test', 'http://127.0.0.1:1', 'null'])(
    'refuses every change from a page at %s',
    async (origin) => {
      const headers = { origin, cookie: `crumbtrail=${person.token}` };
      for (const [method, path, body] of [...ENTRANCES, ...routes]) {
        const answer = await new Visitor(site.server).call(method, path, body, headers);
        expectProblem(answer, 403, 'cross-site');
        expect(answer.headers.get('set-cookie')).toBeNull();
      }
    },
  );

  it('refuses every change from a spectator, and every read of what is personal', async () => {
    const reads = ['/sessions', '/me/presence', '/me/matches', '/me/data'].map((path) => ['GET', path]);
    for (const route of [...routes, ...reads])
      expectProblem(await new Visitor(site.server).call(...route), 401, 'unauthorized');
  });
}
