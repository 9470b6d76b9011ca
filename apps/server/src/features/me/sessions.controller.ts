import type { SignedIn } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Authenticator } from '../../platform/auth/authenticator';
import { Route, type RouteCall } from '../../platform/http/route';
import { Refused } from '../../platform/refused';
import { quickHash } from '../../platform/tokens';
import { AccountsService } from '../accounts/accounts.service';
import { ResetLinksService } from '../hosting/reset-links.service';
import { QueueService } from '../ranked/queue.service';
import { MeService } from './me.service';

/** Signing in and out, which reach into every feature: a guest's seats come along, and a place in the queue ends. */
@Controller()
export class SessionsController {
  constructor(
    private readonly accounts: AccountsService,
    private readonly authenticator: Authenticator,
    private readonly me: MeService,
    private readonly queue: QueueService,
    private readonly resetLinks: ResetLinksService,
  ) {}

  @Route('POST /sessions')
  async signIn({ address, body, reply }: RouteCall<'POST /sessions'>): Promise<SignedIn> {
    return this.enter(reply, await this.accounts.signIn(body(), address));
  }

  @Route('POST /recoveries')
  async recover({ address, body, reply }: RouteCall<'POST /recoveries'>): Promise<SignedIn> {
    return this.enter(reply, await this.accounts.recover(body(), address));
  }

  @Route('POST /password-resets')
  async resetPassword({ address, body, reply }: RouteCall<'POST /password-resets'>): Promise<SignedIn> {
    return this.enter(reply, await this.resetLinks.use(body(), address));
  }

  @Route('DELETE /sessions/:id')
  async signOut({ caller, params: { id }, reply }: RouteCall<'DELETE /sessions/:id'>): Promise<void> {
    await this.accounts.endSessions(caller, id);
    if (id === 'current') this.authenticator.clearCookie(reply);
    await this.queue.dropSignedOut();
  }

  private async enter(reply: FastifyReply, signedIn: SignedIn): Promise<SignedIn> {
    // A token that has gone bad must not block a sign-in.
    const guest = await this.authenticator.caller(reply.request.headers).catch((error: unknown) => {
      if (error instanceof Refused) return null;
      throw error;
    });
    if (guest && !guest.account && !guest.sanctions.ban) {
      const account = await this.authenticator.bySession(quickHash(signedIn.token));
      if (account && !account.sanctions.ban) await this.me.mergeGuest(guest, account);
    }
    this.authenticator.setCookie(reply, signedIn.token);
    return signedIn;
  }
}
