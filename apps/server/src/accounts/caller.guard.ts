import { hasRole, type Role, type User } from '@crumbtrail/protocol';
import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable, SetMetadata } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { stating } from '../openapi/facts';
import { Refused } from '../refused';
import { Identity, type SessionUser, usesCookie } from './identity';
import { refuseUnder } from './sanctions';

const callers = new WeakMap<FastifyRequest, SessionUser | null>();

const EVEN_IF_BANNED = Symbol('even if banned');

/** For what a banned person must still be able to do: learn why, take or erase their data, and sign out. */
export const EvenIfBanned = (): MethodDecorator => SetMetadata(EVEN_IF_BANNED, true);

const CLEARS_DEAD_COOKIE = Symbol('clears a dead cookie');

/**
 * A page cannot clear an HttpOnly cookie, and one left from an emptied database would lock it out for good. This is for the
 * route that a page starts with, and no other: a request that crosses with a sign-up would clear the new cookie.
 */
export const ClearsDeadCookie = (): MethodDecorator => SetMetadata(CLEARS_DEAD_COOKIE, true);

/** Finds out who is calling, for {@link Caller} and {@link SignedInCaller} to hand on. */
@Injectable()
export class CallerGuard implements CanActivate {
  constructor(
    private readonly identity: Identity,
    private readonly reflector: Reflector,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { headers, method } = request;
    if (method !== 'GET' && method !== 'HEAD') this.identity.refuseOtherSites(headers);
    try {
      callers.set(request, await this.identity.caller(headers));
    } catch (error) {
      if (error instanceof Refused && usesCookie(headers) && this.has(CLEARS_DEAD_COOKIE, context)) {
        context.switchToHttp().getResponse<FastifyReply>().header('set-cookie', this.identity.cookie(null, headers));
      }
      throw error;
    }
    if (!this.has(EVEN_IF_BANNED, context)) refuseUnder('ban', callerIn(context));
    return true;
  }

  private has(mark: symbol, context: ExecutionContext): boolean {
    return this.reflector.get<true | undefined>(mark, context.getHandler()) ?? false;
  }
}

function callerIn(context: ExecutionContext): SessionUser | null {
  return callers.get(context.switchToHttp().getRequest<FastifyRequest>()) ?? null;
}

export function signedIn<Known extends User>(caller: Known | null): Known {
  if (!caller) throw new Refused('unauthorized', 'Get a token from POST /api/v1/guests, and send it as a bearer.');
  return caller;
}

/** The caller, or null for a spectator. */
export const Caller = createParamDecorator((_data: unknown, context) => callerIn(context));

const NEEDS_A_TOKEN = stating({ role: 'player' });

/** The caller; a spectator gets 401. */
export const SignedInCaller = createParamDecorator(
  (_data: unknown, context) => signedIn(callerIn(context)),
  [NEEDS_A_TOKEN],
);

/** The caller, who is about to write something for others to read. */
export const Speaker = createParamDecorator(
  (_data: unknown, context) => {
    const caller = signedIn(callerIn(context));
    refuseUnder('mute', caller);
    return caller;
  },
  [NEEDS_A_TOKEN],
);

/** The caller, who must have this role or a higher one. */
export const Staff = (role: Role): ParameterDecorator =>
  createParamDecorator(
    (_data: unknown, context) => {
      const caller = signedIn(callerIn(context));
      if (!hasRole(caller.role, role)) throw new Refused('forbidden', `That is for ${role}s.`);
      return caller;
    },
    [stating({ role })],
  )();
