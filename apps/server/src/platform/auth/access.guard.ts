import { hasRole, type RouteName, type RouteSpec } from '@crumbtrail/protocol';
import { ROUTES } from '@crumbtrail/protocol/routes';
import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { isCommand } from '../http/request-turns';
import { setCaller } from '../http/route';
import { Refused } from '../refused';
import { Authenticator } from './authenticator';
import { refuseUnder, requireAccount, requireUser, type SessionUser } from './caller';

/**
 * A page cannot clear an HttpOnly cookie, so one left from an emptied database would lock it out for good. Only the route that
 * pages start with clears it: any other request might cross with a sign-up, and clear the new cookie.
 */
const CLEARS_DEAD_COOKIE: RouteName = 'GET /me';

/** The first guard on every controller. It enforces the route table, and refuses a handler that is not in it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly authenticator: Authenticator) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const { headers, method, routeOptions } = request;
    const name = routeOptions.config.routeName;
    if (!name) throw new Refused('forbidden', 'That route is not in the route table.');
    if (method !== 'GET' && method !== 'HEAD') this.authenticator.refuseOtherSites(headers);
    if (ROUTES[name].access === 'open') return true;

    const caller = await this.authenticator.caller(headers, isCommand(request)).catch((error: unknown) => {
      if (error instanceof Refused && name === CLEARS_DEAD_COOKIE)
        this.authenticator.clearCookie(context.switchToHttp().getResponse<FastifyReply>());
      throw error;
    });
    requireAccess(ROUTES[name], caller);
    if (caller) setCaller(request, caller);
    return true;
  }
}

function requireAccess({ access, refuses, evenIfBanned }: RouteSpec, caller: SessionUser | null): void {
  if (!evenIfBanned) refuseUnder('ban', caller);
  if (refuses) refuseUnder(refuses, caller);
  if (access === 'anyone') return;
  const user = requireUser(caller);
  if (access === 'account') requireAccount(user);
  if ((access === 'moderator' || access === 'admin') && !hasRole(user.role, access))
    throw new Refused('forbidden', `That is for ${access}s.`);
}
