import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { callerOf } from '../../platform/http/route';
import { SiteSettingsService } from './site-settings.service';

/** Reading, leaving and erasing; the match that they are in; and reporting. A new route is closed unless it is one of these. */
const ALWAYS_OPEN = /^(GET|DELETE) |^POST \/matches\/|\/reports$/;

/** Once guests are turned off, those who are already here may finish their matches, but start nothing. */
@Injectable()
export class GuestsGuard implements CanActivate {
  constructor(private readonly settings: SiteSettingsService) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const isGuest = callerOf(request)?.account === false;
    if (isGuest && !ALWAYS_OPEN.test(request.routeOptions.config.routeName ?? '')) await this.settings.requireGuests();
    return true;
  }
}
