import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { clientFrames, PROBLEMS } from '@crumbtrail/protocol';
import { temporaryFolder } from '@crumbtrail/testkit/services';
import { ANSWERS } from '../../src/openapi/answers';
import { NOTES } from '../../src/openapi/notes';
import { declaredRoutes } from '../moderation/access/declared';
import { guest, request, Visitor } from '../support/visitor';

const ROOT = resolve(__dirname, '../../../..');
const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

export function openApiTests(site) {
  let document, operations;
  beforeAll(async () => {
    document = await new Visitor(site.server).ok('GET', '/openapi.json');
    operations = Object.fromEntries(
      Object.entries(document.paths).flatMap(([path, methods]) =>
        Object.entries(methods).map(([method, operation]) => [
          `${method.toUpperCase()} ${path.replace('/api/v1', '').replace(/\{(\w+)\}/g, ':$1')}`,
          operation,
        ]),
      ),
    );
  });

  it('is valid OpenAPI', () => {
    const file = join(temporaryFolder(), 'openapi.json');
    writeFileSync(file, JSON.stringify(document));
    const validator = join(ROOT, 'node_modules/@seriousme/openapi-schema-validator/bin/validate-api-cli.js');
    expect(JSON.parse(execFileSync(process.execPath, [validator, file], { encoding: 'utf8' }))).toEqual({
      valid: true,
    });
  });

  it('has every route that this server has, with words for each and for no other', () => {
    const served = declaredRoutes().filter((route) => !route.includes('/demo/'));
    expect(Object.keys(operations).sort()).toEqual([...served, 'GET /ws'].sort());
    expect(Object.values(NOTES).flatMap(Object.keys).sort()).toEqual([...declaredRoutes()].sort());
  });

  it('states what the validators and the guards enforce', () => {
    const bodyOf = (route) => operations[route].requestBody.content['application/json'].schema;
    expect(bodyOf('POST /tables')).toMatchObject({
      required: ['game', 'seats'],
      properties: { clock: { properties: { botMs: { minimum: 0, maximum: 5000 } } } },
    });
    expect(bodyOf('POST /guests').properties.name.description).toContain('3 to 20');
    expect(bodyOf('POST /matches/:id/commands').required).toEqual(['id', 'prompt', 'command']);
    expect(operations['GET /matches'].parameters.map(({ name }) => name)).toEqual(
      expect.arrayContaining(['ranked', 'after']),
    );
    expect(Object.keys(operations['POST /queue'].responses)).toEqual(['202', 'default']);
    expect(operations['GET /staff'].description).toBe('For admins.');
  });

  it('asks for a token exactly where the server does', async () => {
    const needsToken = {};
    for (const route of Object.keys(operations).filter((name) => !/z$|metrics|\/ws$/.test(name))) {
      const [method, path] = route.split(' ');
      const { body } = await new Visitor(site.server).call(method, path.replace(/:\w+/g, '1'));
      needsToken[route] = body?.code === 'unauthorized';
    }
    expect(needsToken).toEqual(
      Object.fromEntries(Object.keys(needsToken).map((name) => [name, 'security' in operations[name]])),
    );
  });

  it('describes answers as the server gives them', async () => {
    const person = await guest(site.server);
    const Table = await person.ok('POST', '/tables', { game: 'popcorn', seats: 2 });
    const rival = await guest(site.server);
    const { matchId } = await rival.ok('POST', `/tables/${Table.id}/seats`);
    const View = await person.view(matchId);
    const mover = View.legal.length > 0 ? person : rival;
    const draw = () => mover.send(matchId, request(View.prompt.id, { type: 'draw' }));
    const answers = {
      ...{ Table, View, Ack: (await draw()).body, Problem: (await draw()).body },
      SignedIn: await new Visitor(site.server).ok('POST', '/guests', { name: 'Reader' }),
      Match: await person.ok('GET', `/matches/${matchId}`),
      Events: await person.ok('GET', `/matches/${matchId}/events`),
    };
    for (const [name, schema] of Object.entries(ANSWERS)) expect(schema.safeParse(answers[name]).error).toBeUndefined();
  });

  it('leaves no frame and no code out of the docs', () => {
    const [socket, api] = [page('socket.md'), page('api.md')];
    const frames = Object.keys(clientFrames).filter((name) => !name.startsWith('unwatch-'));
    expect(frames.filter((name) => !new RegExp(`\`${name}[ \`]`).test(socket))).toEqual([]);
    expect(Object.keys(PROBLEMS).filter((code) => !api.includes(`\`${code}\``))).toEqual([]);
  });
}
