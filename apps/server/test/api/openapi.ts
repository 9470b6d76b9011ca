import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PROBLEMS } from '@crumbtrail/protocol';
import { clientFrames } from '@crumbtrail/protocol/routes';
import { temporaryFolder } from '@crumbtrail/testkit/services';
import { declaredRoutes } from '../moderation/access/declared';
import released from '../releases/requests.json';
import { checkAnswer } from '../support/declared-answers';
import { Visitor } from '../support/visitor';

const ROOT = resolve(__dirname, '../../../..');
const page = (name) => readFileSync(join(ROOT, 'docs', name), 'utf8');

/** Matches a part of a later document that takes all that this part did. It may take more, but may require no more. */
function keeping(part) {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) return expect.arrayContaining(part.map((item) => keeping(item)));
  const { required, ...rest } = part;
  const fields = Object.entries(part.properties ? rest : part).map(([name, value]) => [name, keeping(value)]);
  const hasFields = expect.objectContaining(Object.fromEntries(fields));
  const requiresNoMore = (now) => !part.properties || (now.required ?? []).every((name) => required?.includes(name));
  return { asymmetricMatch: (now) => hasFields.asymmetricMatch(now) && requiresNoMore(now) };
}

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

  it('has every route in the table, each with its own id and a schema for its answer', () => {
    const served = declaredRoutes().filter((route) => !route.includes('/demo/'));
    expect(Object.keys(operations).sort()).toEqual([...served, 'GET /ws'].sort());
    expect(new Set(Object.values(operations).map(({ operationId }) => operationId)).size).toBe(served.length + 1);
    const hasContent = ([status, { content }]) => status === '204' || status === 'default' || content;
    expect(served.filter((name) => !Object.entries(operations[name].responses).every(hasContent))).toEqual([]);
  });

  it.each(Object.entries(released))('keeps the status, the token and the request of %s', (name, was) => {
    const { responses, security, parameters, requestBody } = operations[name];
    const now = { statuses: Object.keys(responses), needsToken: security !== undefined, parameters, requestBody };
    expect(now).toEqual(keeping(was));
  });

  it('states what the validators and the guards enforce', () => {
    const bodyOf = (route) => operations[route].requestBody.content['application/json'].schema;
    expect(bodyOf('POST /tables')).toMatchObject({
      required: ['game', 'seats'],
      properties: { clock: { properties: { botMs: { minimum: 0, maximum: 5000 } } } },
    });
    expect(bodyOf('POST /guests').properties.name.description).toContain('2 to 20');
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

  // Every answer that a test's visitor gets is checked in this way.
  it('is held against the answers that the server gives', async () => {
    const body = await new Visitor(site.server).ok('GET', '/site');
    const check =
      (change, status = 200) =>
      () =>
        checkAnswer('GET', '/site', { status, body: { ...body, ...change } });
    expect(check({})).not.toThrow();
    expect(check({ demo: 1 })).toThrow('breaks its schema');
    expect(check({ seed: 'secret' })).toThrow('an undeclared field');
    expect(check({}, 201)).toThrow('not 200');
  });

  it('leaves no frame and no code out of the docs', () => {
    const [socket, api] = [page('socket.md'), page('api.md')];
    const frames = Object.keys(clientFrames).filter((name) => !name.startsWith('unwatch-'));
    expect(frames.filter((name) => !new RegExp(`\`${name}[ \`]`).test(socket))).toEqual([]);
    expect(Object.keys(PROBLEMS).filter((code) => !api.includes(`\`${code}\``))).toEqual([]);
  });
}
