import { StaffStore } from '@crumbtrail/postgres';
import { API_ROOT, type User } from '@crumbtrail/protocol';
import { Controller, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Accounts } from '../accounts/accounts';
import { Caller, CallerGuard } from '../accounts/caller.guard';
import { Identity, type SessionUser, userOf } from '../accounts/identity';
import { newToken } from '../accounts/secrets';
import { Changes } from '../changes';
import { addressOf } from '../http/address';
import { newId } from '../ids';

/** Its module is loaded only with `--demo`, so no other site has this route. */
@Controller(`${API_ROOT}/demo`)
@UseGuards(CallerGuard)
export class DemoController {
  constructor(
    private readonly accounts: Accounts,
    private readonly identity: Identity,
    private readonly staff: StaffStore,
    private readonly changes: Changes,
  ) {}

  /** Makes the caller a moderator, and first an account if they have none. Only then is there a token. */
  @Post('visitors')
  async admit(
    @Caller() caller: SessionUser | null,
    @Req() { headers, raw }: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<{ user: User; token?: string }> {
    const { user, token } = caller?.account
      ? { user: userOf(caller), token: undefined }
      : await this.accounts.signUp(caller, { name: `Visitor ${newId(5)}`, password: newToken() }, addressOf(raw));
    if (token) reply.header('set-cookie', this.identity.cookie(token, headers));
    if ((caller?.role ?? 'player') === 'player') await this.staff.setRole(user.id, 'moderator', user.id);
    this.changes.announce(`me ${user.id}`);
    return { user, token };
  }
}
