import { type FileContent, type RouteName, SOCKET_PATH } from '@crumbtrail/protocol';
import {
  ack,
  addressOfRoute,
  clientFrames,
  demoRoutes,
  events,
  isFile,
  matchInfo,
  problem,
  ROUTES,
  ROUTES_BY_TAG,
  signedIn,
  statusOf,
  table,
  view,
} from '@crumbtrail/protocol/routes';
import * as z from 'zod/mini';
import { SESSION_COOKIE } from '../auth/authenticator';
import { jsonSchemaOf } from './json-schema';

type Json = Record<string, unknown>;

const SIGNED_IN = [{ bearer: [] }, { cookie: [] }];
const REFUSAL = { $ref: '#/components/responses/Refusal' };

const SOCKET = {
  operationId: 'socket',
  tags: ['Matches'],
  summary: 'Open the WebSocket. The schema `ClientFrame` has what you may send on it',
  responses: { 101: { description: 'Frames of JSON, each `{event, data}`' }, default: REFUSAL },
};

/** The schemas that a playing program needs get names, which generated clients use for their types. */
const NAMED_SCHEMAS: Readonly<Record<string, z.ZodMiniType>> = {
  SignedIn: signedIn,
  Table: table,
  Match: matchInfo,
  View: view,
  Events: events,
  Ack: ack,
  Problem: problem,
  ClientFrame: z.union(
    Object.entries(clientFrames).map(([event, data]) =>
      z.object({ event: z.literal(event), data: data.safeParse(undefined).success ? z.optional(data) : data }),
    ),
  ),
};

export function openApiDocument({ demo }: { readonly demo: boolean }): Json {
  const tags = Object.entries(ROUTES_BY_TAG).filter(([, routes]) => demo || routes !== demoRoutes);
  const paths: Record<string, Json> = { [SOCKET_PATH]: { get: SOCKET } };
  for (const [tag, routes] of tags)
    for (const name of Object.keys(routes) as RouteName[]) {
      const { method, path } = addressOfRoute(name);
      (paths[path.replace(/:(\w+)/g, '{$1}')] ??= {})[method.toLowerCase()] = { tags: [tag], ...operationOf(name) };
    }

  return {
    openapi: '3.1.0',
    info: {
      title: 'Crumbtrail',
      version: '1',
      description:
        'Times are Unix milliseconds. A page is `{items, next}`: send `next` back as `after` until it is null. ' +
        'Expect new fields, frames and event types, and skip those that you do not know.',
    },
    tags: tags.map(([name]) => ({ name })),
    security: [{}, ...SIGNED_IN],
    paths,
    components: {
      schemas: Object.fromEntries(Object.entries(NAMED_SCHEMAS).map(([name, schema]) => [name, jsonSchemaOf(schema)])),
      responses: {
        Refusal: { description: 'An RFC 9457 problem', content: contentOf(problem, 'application/problem+json') },
      },
      securitySchemes: {
        bearer: { type: 'http', scheme: 'bearer' },
        cookie: { type: 'apiKey', in: 'cookie', name: SESSION_COOKIE },
      },
    },
  };
}

function operationOf(name: RouteName): Json {
  const route = ROUTES[name];
  const { summary, access, body, answer } = route;
  const needsToken = access !== 'open' && access !== 'anyone';
  return {
    // Such as getTablesIdChat.
    operationId: name.toLowerCase().replace(/\W+(\w)/g, (_, letter: string) => letter.toUpperCase()),
    summary,
    description: needsToken && access !== 'user' ? `For ${access}s.` : undefined,
    security: needsToken ? SIGNED_IN : undefined,
    parameters: parametersOf(name),
    requestBody: body && { required: isFile(body) || !body.safeParse({}).success, content: contentOf(body) },
    responses: { [statusOf(route)]: { description: 'Done', content: answer && contentOf(answer) }, default: REFUSAL },
  };
}

function parametersOf(route: RouteName): Json[] {
  const { query } = ROUTES[route];
  const { properties = {}, required = [] } = query ? jsonSchemaOf(query) : {};
  return [
    ...[...route.matchAll(/:(\w+)/g)].map(([, name]) => ({
      name,
      in: 'path',
      required: true,
      schema: { type: 'string' },
    })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: 'query',
      required: required.includes(name),
      schema,
    })),
  ];
}

function contentOf(content: z.ZodMiniType | FileContent, jsonType = 'application/json'): Json {
  if (isFile(content)) return Object.fromEntries(content.mediaTypes.map((type) => [type, {}]));
  const name = Object.keys(NAMED_SCHEMAS).find((key) => NAMED_SCHEMAS[key] === content);
  return { [jsonType]: { schema: name ? { $ref: `#/components/schemas/${name}` } : jsonSchemaOf(content) } };
}
