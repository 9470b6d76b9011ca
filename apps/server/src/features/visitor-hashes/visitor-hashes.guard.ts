import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { browserIdIn } from '../../platform/auth/cookies';
import { addressOf } from '../../platform/http/address';
import { callerOf } from '../../platform/http/route';
import { VisitorHashesService } from './visitor-hashes.service';

/** Notes where each signed-in request comes from, and refuses none. It is a guard so that it runs once the caller is known. */
@Injectable()
export class VisitorHashesGuard implements CanActivate {
  constructor(private readonly hashes: VisitorHashesService) {}

  canActivate(context: ExecutionContext): boolean {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const caller = callerOf(request);
    if (caller) this.hashes.note(caller.id, addressOf(request.raw), browserIdIn(request.headers));
    return true;
  }
}
