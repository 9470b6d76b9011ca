import type { RouteAnswer } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Route, type RouteCall } from '../../platform/http/route';
import { OnlineService } from './online.service';

@Controller()
export class OnlineController {
  constructor(private readonly online: OnlineService) {}

  @Route('GET /online')
  async list({ query }: RouteCall<'GET /online'>): Promise<RouteAnswer<'GET /online'>> {
    return (await this.online.roster()).page(query);
  }

  @Route('GET /me/hiding')
  async hiding({ caller }: RouteCall<'GET /me/hiding'>): Promise<{ hidden: boolean }> {
    return { hidden: await this.online.isHidden(caller.id) };
  }

  @Route('PUT /me/hiding')
  hide({ caller, body }: RouteCall<'PUT /me/hiding'>): Promise<void> {
    return this.online.setHidden(caller, body().hidden);
  }
}
