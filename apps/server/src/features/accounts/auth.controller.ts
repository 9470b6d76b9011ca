import type { SignedIn } from '@crumbtrail/protocol';
import { Controller } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Authenticator, usesCookie } from '../../platform/auth/authenticator';
import { refuseUnder } from '../../platform/auth/caller';
import { Route, type RouteCall } from '../../platform/http/route';
import { Refused } from '../../platform/refused';
import { AccountsService } from './accounts.service';
import { FirstAdmin } from './first-admin';

/** The routes that make a user. */
@Controller()
export class AuthController {
  constructor(
    private readonly authenticator: Authenticator,
    private readonly accounts: AccountsService,
    private readonly firstAdmin: FirstAdmin,
  ) {}

  @Route('POST /guests')
  async addGuest({ address, body, reply }: RouteCall<'POST /guests'>): Promise<SignedIn> {
    return this.withCookie(reply, await this.accounts.addGuest(body(), address));
  }

  @Route('POST /accounts')
  async signUp({ address, body, reply }: RouteCall<'POST /accounts'>): Promise<SignedIn> {
    const { headers } = reply.request;
    // A cookie that has gone bad must not block a sign-up.
    const caller = await this.authenticator.caller(headers).catch((error: unknown) => {
      if (error instanceof Refused && usesCookie(headers)) return null;
      throw error;
    });
    refuseUnder('ban', caller);
    const request = body();
    // A guest's sign-up changes the name that others see.
    if (caller?.account === false && caller.name !== request.name) refuseUnder('mute', caller);
    return this.withCookie(reply, await this.accounts.signUp(caller, request, address));
  }

  @Route('POST /first-admin')
  async claimAdmin({ body, reply }: RouteCall<'POST /first-admin'>): Promise<SignedIn> {
    return this.withCookie(reply, await this.firstAdmin.claim(body()));
  }

  private withCookie(reply: FastifyReply, signedIn: SignedIn): SignedIn {
    this.authenticator.setCookie(reply, signedIn.token);
    return signedIn;
  }
}
