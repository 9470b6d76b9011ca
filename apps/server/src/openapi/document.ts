import { API_ROOT, clientFrames, SOCKET_PATH } from '@crumbtrail/protocol';
import * as z from 'zod/mini';
import { SESSION_COOKIE } from '../accounts/identity';
import { ANSWERS } from './answers';
import { jsonSchemaOf } from './json-schema';
import { type Note, NOTES } from './notes';
import type { Route } from './routes';

type Json = Record<string, unknown>;

const SIGNED_IN = [{ bearer: [] }, { cookie: [] }];
const REFUSAL = { $ref: '#/components/responses/Refusal' };

const SOCKET = {
  operationId: 'socket',
  tags: ['Matches'],
  summary: 'Open the WebSocket. The schema `ClientFrame` has what you may send on it',
  responses: { 101: { description: 'Frames of JSON, each `{event, data}`' }, default: REFUSAL },
};

export function openApiDocument(routes: readonly Route[]): Json {
  const paths: Record<string, Json> = { [SOCKET_PATH]: { get: SOCKET } };
  for (const route of routes)
    (paths[route.path.replace(/:(\w+)/g, '{$1}')] ??= {})[route.method.toLowerCase()] = operationOf(route);

  const frames = Object.entries(clientFrames).map(([event, data]) =>
    z.object({ event: z.literal(event), data: data.safeParse(undefined).success ? z.optional(data) : data }),
  );
  const schemas = Object.entries({ ...ANSWERS, ClientFrame: z.union(frames) });
  return {
    openapi: '3.1.0',
    info: {
      title: 'Crumbtrail',
      version: '1',
      description:
        'Times are Unix milliseconds. A page is `{items, next}`: send `next` back as `after` until it is null. ' +
        'Expect new fields, frames and event types, and skip those that you do not know.',
    },
    tags: Object.keys(NOTES).map((name) => ({ name })),
    security: [{}, ...SIGNED_IN],
    paths,
    components: {
      schemas: Object.fromEntries(schemas.map(([name, schema]) => [name, jsonSchemaOf(schema)])),
      responses: {
        Refusal: { description: 'An RFC 9457 problem', content: { 'application/problem+json': named('Problem') } },
      },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
      },
    },
  };
}

function operationOf(route: Route): Json {
  const { handler, role, body, fileType, status } = route;
  const name = `${route.method} ${route.path.replace(API_ROOT, '')}`;
  const [tag, notes] = Object.entries(NOTES).find(([, group]) => name in group) ?? [];
  const [summary, answer]: Partial<Note> = notes?.[name] ?? [];
  return {
    operationId: handler.replace('Controller.', '_'),
    tags: tag && [tag],
    summary,
    description: role && role !== 'player' ? `For ${role}s.` : undefined,
    security: role && SIGNED_IN,
    parameters: parametersOf(route),
    requestBody: fileType
      ? { required: true, content: { [fileType]: {} } }
      : body && {
          required: !body.safeParse({}).success,
          content: { 'application/json': { schema: jsonSchemaOf(body) } },
        },
    responses: {
      [status]:
        answer && answer in ANSWERS
          ? { description: answer, content: { 'application/json': named(answer) } }
          : { description: answer ?? 'Done' },
      default: REFUSAL,
    },
  };
}

function parametersOf({ path, query, queryFields }: Route): Json[] {
  const text = { type: 'string' };
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: 'path', required: true, schema: text })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
    ...queryFields.map((name) => ({ name, in: 'query', schema: text })),
  ];
}

function named(schema: string): Json {
  return { schema: { $ref: `#/components/schemas/${schema}` } };
}
