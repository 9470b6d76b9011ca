import type { FileContent, ParamName, RouteAnswer, RouteName, Routes, RouteSpec } from '@crumbtrail/protocol';
import { addressOfRoute, isFile, ROUTES, statusOf } from '@crumbtrail/protocol/routes';
import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  HttpCode,
  RequestMapping,
  RequestMethod,
} from '@nestjs/common';
import { RouteConfig } from '@nestjs/platform-fastify';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { output } from 'zod/mini';
import type { RequestUser, SessionUser } from '../auth/caller';
import { readBody, validate } from '../validation';
import { addressOf } from './address';
import type { RawJson } from './raw-json';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Undefined for pages and files. */
    routeName?: RouteName;
  }
}

/** What a handler is given, typed from its entry in the route table. */
export interface RouteCall<Name extends RouteName> {
  /** Null for a spectator, and on an `open` route. */
  readonly caller: Routes[Name]['access'] extends 'open' | 'anyone' ? RequestUser | null : RequestUser;
  /** The visitor's address, as limits count it. */
  readonly address: string;
  readonly params: Readonly<Record<ParamName<Name>, string>>;
  readonly query: Routes[Name] extends { query: infer Query } ? output<Query> : undefined;
  /** Returns the validated body, or refuses it. A handler calls it last, so that 403 and 404 come before any 400. */
  readonly body: () => Routes[Name] extends { body: infer Body }
    ? Body extends FileContent
      ? Uint8Array
      : output<Body>
    : undefined;
  readonly reply: FastifyReply;
}

type Result<Name extends RouteName> = Routes[Name] extends { answer: unknown }
  ? RouteAnswer<Name> | RawJson
  : // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it is a return type
    void;

type RouteDecorator<Name extends RouteName> = <
  Handler extends (call: RouteCall<Name>) => Result<Name> | Promise<Result<Name>>,
>(
  controller: object,
  key: string,
  descriptor: TypedPropertyDescriptor<Handler>,
) => void;

/** Makes a controller's method the handler of a route in the table. The compiler checks its argument and its answer. */
export function Route<Name extends RouteName>(routeName: Name): RouteDecorator<Name> {
  const route = ROUTES[routeName];
  const { method, path } = addressOfRoute(routeName);
  return (controller, key, descriptor) => {
    createParamDecorator((_data, context) => callOf(route, context))()(controller, key, 0);
    applyDecorators(
      RequestMapping({ path, method: RequestMethod[method as keyof typeof RequestMethod] }),
      HttpCode(statusOf(route)),
      RouteConfig({ routeName }),
    )(controller, key, descriptor);
  };
}

const callers = new WeakMap<FastifyRequest, SessionUser>();

export function setCaller(request: FastifyRequest, caller: SessionUser): void {
  callers.set(request, caller);
}

/** Known once the access guard has passed the request. */
export function callerOf(request: FastifyRequest): SessionUser | undefined {
  return callers.get(request);
}

function callOf({ query, body }: RouteSpec, context: ExecutionContext): Record<keyof RouteCall<RouteName>, unknown> {
  const request = context.switchToHttp().getRequest<FastifyRequest>();
  const [caller, address] = [callers.get(request), addressOf(request.raw)];
  return {
    caller: caller ? { ...caller, address } : null,
    address,
    params: request.params,
    query: query && validate(query, request.query, 'The query'),
    body: () =>
      isFile(body) ? (request.body ?? new Uint8Array()) : body && readBody(body, request.body as string | undefined),
    reply: context.switchToHttp().getResponse<FastifyReply>(),
  };
}
