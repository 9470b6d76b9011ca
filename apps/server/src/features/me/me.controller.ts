import type { Presence, RouteAnswer, Status } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Authenticator } from '../../platform/auth/authenticator';
import { Route, type RouteCall } from '../../platform/http/route';
import { Limits } from '../../platform/limits';
import { AccountsService } from '../accounts/accounts.service';
import { PersonalDataService } from '../accounts/personal-data';
import { MeService } from './me.service';

@Controller()
export class MeController {
  constructor(
    private readonly me: MeService,
    private readonly accounts: AccountsService,
    private readonly authenticator: Authenticator,
    private readonly personalData: PersonalDataService,
    private readonly limits: Limits,
  ) {}

  @Route('GET /me/presence')
  presence({ caller }: RouteCall<'GET /me/presence'>): Promise<Presence> {
    return this.me.presence(caller.id);
  }

  @Route('GET /me/status')
  status({ caller }: RouteCall<'GET /me/status'>): Promise<Status> {
    return this.me.status(caller.id);
  }

  @Route('GET /me/data')
  async download({ caller, reply }: RouteCall<'GET /me/data'>): Promise<RouteAnswer<'GET /me/data'>> {
    const data = await this.limits.downloadsByUser.charge(caller.id, () => this.personalData.download(caller.id));
    reply.header('content-disposition', 'attachment; filename="crumbtrail-data.json"');
    return data;
  }

  @Route('DELETE /me')
  async erase({ caller, address, body, reply }: RouteCall<'DELETE /me'>): Promise<void> {
    const { password = '' } = body();
    if (caller.account) await this.accounts.confirm(caller, password, address);
    await this.me.erase(caller);
    this.authenticator.clearCookie(reply);
  }
}
