import type { Session, User } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import { Authenticator, usesCookie } from '../../platform/auth/authenticator';
import { userOf } from '../../platform/auth/caller';
import { giveBrowserId } from '../../platform/auth/cookies';
import { Route, type RouteCall } from '../../platform/http/route';
import { AccountsService } from './accounts.service';
import { UserStore } from './user.store';

/** The caller's own name, avatar, password and sessions. */
@Controller()
export class AccountController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly users: UserStore,
    private readonly authenticator: Authenticator,
  ) {}

  @Route('GET /me')
  read({ caller, reply }: RouteCall<'GET /me'>): { user: User | null } {
    // Every page starts here, so a browser that has a session and has lost its id gets another.
    if (usesCookie(reply.request.headers)) giveBrowserId(reply);
    this.authenticator.renewCookie(reply);
    return { user: caller && userOf(caller) };
  }

  @Route('PATCH /me')
  async rename({ caller, body }: RouteCall<'PATCH /me'>): Promise<{ user: User }> {
    return { user: await this.accounts.renameGuest(caller, body().name) };
  }

  @Route('PUT /me/avatar')
  async setAvatar({ caller, body }: RouteCall<'PUT /me/avatar'>): Promise<{ user: User }> {
    return { user: await this.accounts.setAvatar(caller, body().avatar) };
  }

  @Route('PUT /me/password')
  changePassword({ caller, address, body }: RouteCall<'PUT /me/password'>): Promise<void> {
    return this.accounts.changePassword(caller, body(), address);
  }

  @Route('POST /me/recovery-code')
  async renewRecoveryCode({
    caller,
    address,
    body,
  }: RouteCall<'POST /me/recovery-code'>): Promise<{ recoveryCode: string }> {
    return { recoveryCode: await this.accounts.renewRecoveryCode(caller, body().password ?? '', address) };
  }

  @Route('GET /sessions')
  async listSessions({ caller }: RouteCall<'GET /sessions'>): Promise<{ sessions: Session[] }> {
    const rows = await this.users.sessionsOf(caller.id);
    return {
      sessions: rows.map(({ id, createdAt, tokenHash }) => ({
        id,
        createdAt,
        isCurrent: tokenHash === caller.tokenHash,
      })),
    };
  }
}
