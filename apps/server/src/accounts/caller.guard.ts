import type { User } from '@crumbtrail/protocol';
import { type CanActivate, createParamDecorator, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../refused';
import { Identity, type SessionUser, usesCookie } from './identity';

const callers = new WeakMap<FastifyRequest, SessionUser | null>();

/** Finds out who is calling, for {@link Caller} and {@link SignedInCaller} to hand on. */
@Injectable()
export class CallerGuard implements CanActivate {
  constructor(private readonly identity: Identity) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { headers, method } = request;
    if (method !== 'GET' && method !== 'HEAD') this.identity.refuseOtherSites(headers);
    try {
      callers.set(request, await this.identity.caller(headers));
      return true;
    } catch (error) {
      // A page cannot clear an HttpOnly cookie, and one left from an emptied database would lock it out for good.
      if (error instanceof Refused && usesCookie(headers)) {
        context.switchToHttp().getResponse<FastifyReply>().header('set-cookie', this.identity.cookie(null, headers));
      }
      throw error;
    }
  }
}

function callerIn(context: ExecutionContext): User | null {
  return callers.get(context.switchToHttp().getRequest<FastifyRequest>()) ?? null;
}

export function signedIn(caller: User | null): User {
  if (!caller) throw new Refused('unauthorized', 'Get a token from POST /api/v1/guests, and send it as a bearer.');
  return caller;
}

/** The caller, or null for a spectator. */
export const Caller = createParamDecorator((_data: unknown, context) => callerIn(context));

/** The caller; a spectator gets 401. */
export const SignedInCaller = createParamDecorator((_data: unknown, context) => signedIn(callerIn(context)));
