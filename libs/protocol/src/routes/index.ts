import type * as z from 'zod/mini';
import { API_ROOT } from '../basics';
import { accountRoutes } from './accounts';
import { cardSetRoutes } from './card-sets';
import { chatRoutes } from './chat';
import { disputeRoutes } from './disputes';
import { dossierRoutes } from './dossiers';
import type { Infer } from './fields';
import { hostingRoutes } from './hosting';
import { lobbyRoutes } from './lobby';
import { matchRoutes } from './matches';
import { meRoutes } from './me';
import { moderationRoutes } from './moderation';
import { peopleRoutes } from './people';
import { rankedRoutes } from './ranked';
import { recordRoutes } from './records';
import type { FileContent, RouteSpec } from './route';
import { demoRoutes, siteRoutes } from './site';
import { tableRoutes } from './tables';
import { teamingRoutes } from './teaming';
import { tournamentRoutes } from './tournaments';

export * from './accounts';
export * from './card-sets';
export * from './chat';
export * from './client-frames';
export * from './complaints';
export * from './disputes';
export * from './dossiers';
export * from './evidence';
export * from './hosting';
export * from './lobby';
export * from './matches';
export * from './me';
export * from './moderation';
export * from './people';
export * from './problem';
export * from './ranked';
export * from './records';
export * from './route';
export * from './site';
export * from './tables';
export * from './teaming';
export * from './tournaments';

/** Every route, by its tag in the OpenAPI document. */
export const ROUTES_BY_TAG = {
  Accounts: accountRoutes,
  Me: meRoutes,
  Tables: tableRoutes,
  Matches: matchRoutes,
  Records: recordRoutes,
  'Card sets': cardSetRoutes,
  Lobby: lobbyRoutes,
  People: peopleRoutes,
  Chat: chatRoutes,
  'Ranked play': rankedRoutes,
  Tournaments: tournamentRoutes,
  Disputes: disputeRoutes,
  Moderation: moderationRoutes,
  Dossiers: dossierRoutes,
  'Teaming up': teamingRoutes,
  Hosting: hostingRoutes,
  Site: siteRoutes,
  Demo: demoRoutes,
};

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

export type Routes = Intersection<(typeof ROUTES_BY_TAG)[keyof typeof ROUTES_BY_TAG]>;

/** A method and a path, such as `GET /tables/:id`. */
export type RouteName = keyof Routes;

export const ROUTES = Object.assign({}, ...Object.values(ROUTES_BY_TAG)) as Readonly<Record<RouteName, RouteSpec>>;

export function addressOfRoute(name: RouteName): { method: string; path: string } {
  const [method = '', path = ''] = name.split(' ');
  return { method, path: ROUTES[name].atRoot ? path : API_ROOT + path };
}

/** The names of a path's parameters. */
export type ParamName<Path extends string> = Path extends `${string}:${infer Rest}`
  ? Rest extends `${infer Name}/${infer Tail}`
    ? Name | ParamName<Tail>
    : Rest
  : never;

/** A field may be given as the number or boolean that the server will read it as. */
type QueryInput<Schema> = {
  readonly [Key in keyof z.input<Schema>]:
    z.input<Schema>[Key] | Extract<z.output<Schema>[Key & keyof z.output<Schema>], number | boolean>;
};

type Part<Key extends string, Value> = object extends Value
  ? Readonly<Partial<Record<Key, Value>>>
  : Readonly<Record<Key, Value>>;

/** What a client gives to call a route. */
export type RouteInput<Name extends RouteName> = Part<'params', Readonly<Record<ParamName<Name>, string | number>>> &
  (Routes[Name] extends { query: infer Query } ? Part<'query', QueryInput<Query>> : unknown) &
  (Routes[Name] extends { body: infer Body } ? Part<'body', Body extends FileContent ? Blob : Infer<Body>> : unknown);

/** What a route answers: its JSON, a file's content, or undefined for 204. */
export type RouteAnswer<Name extends RouteName> = Routes[Name] extends { answer: infer Answer }
  ? Answer extends FileContent
    ? string | Uint8Array
    : Infer<Answer>
  : undefined;
