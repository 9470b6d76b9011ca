import type { RouteAnswer } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { AccountsService } from '../features/accounts/accounts.service';
import { StaffService } from '../features/moderation/staff.service';
import { Authenticator } from '../platform/auth/authenticator';
import { userOf } from '../platform/auth/caller';
import { Route, type RouteCall } from '../platform/http/route';
import { newId } from '../platform/ids';
import { newToken } from '../platform/tokens';

@Controller()
export class DemoController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly authenticator: Authenticator,
    private readonly staff: StaffService,
  ) {}

  @Route('POST /demo/visitors')
  async admit({
    caller,
    address,
    reply,
  }: RouteCall<'POST /demo/visitors'>): Promise<RouteAnswer<'POST /demo/visitors'>> {
    const { user, token } = caller?.account
      ? { user: userOf(caller), token: undefined }
      : await this.accounts.signUp(caller, { name: `Visitor ${newId(5)}`, password: newToken() }, address);
    if (token) this.authenticator.setCookie(reply, token);
    if ((caller?.role ?? 'player') === 'player') await this.staff.setRole(user.id, 'moderator', user.id);
    return { user, token };
  }
}
