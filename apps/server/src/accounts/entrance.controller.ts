import {
  adminClaimRequest,
  API_ROOT,
  nameRequest,
  recoveryRequest,
  type SignedIn,
  signInRequest,
  signUpRequest,
} from '@crumbtrail/protocol';
import { Controller, Post, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { addressOf } from '../http/address';
import { JsonBody, type Reader } from '../http/input';
import { Refused } from '../refused';
import { Accounts } from './accounts';
import { FirstAdmin } from './first-admin';
import { Identity, usesCookie } from './identity';
import { refuseUnder } from './sanctions';

/** The routes that give a token. They ask for none, so a cookie that has gone bad cannot stand in their way. */
@Controller(API_ROOT)
export class EntranceController {
  constructor(
    private readonly identity: Identity,
    private readonly accounts: Accounts,
    private readonly firstAdmin: FirstAdmin,
  ) {}

  @Post('guests')
  addGuest(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @JsonBody(nameRequest) body: Reader<typeof nameRequest>,
  ): Promise<SignedIn> {
    return this.admit(request, reply, () => this.accounts.addGuest(body().name, addressOf(request.raw)));
  }

  @Post('accounts')
  signUp(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @JsonBody(signUpRequest) body: Reader<typeof signUpRequest>,
  ): Promise<SignedIn> {
    return this.admit(request, reply, async () => {
      const caller = await this.identity.caller(request.headers).catch((error: unknown) => {
        if (error instanceof Refused && usesCookie(request.headers)) return null;
        throw error;
      });
      // A guest's sign-up changes the name that others see.
      refuseUnder('ban', caller);
      return this.accounts.signUp(caller, body(), addressOf(request.raw));
    });
  }

  @Post('sessions')
  signIn(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @JsonBody(signInRequest) body: Reader<typeof signInRequest>,
  ): Promise<SignedIn> {
    return this.admit(request, reply, () => this.accounts.signIn(body(), addressOf(request.raw)));
  }

  @Post('recoveries')
  recover(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @JsonBody(recoveryRequest) body: Reader<typeof recoveryRequest>,
  ): Promise<SignedIn> {
    return this.admit(request, reply, () => this.accounts.recover(body(), addressOf(request.raw)));
  }

  @Post('first-admin')
  claimAdmin(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @JsonBody(adminClaimRequest) body: Reader<typeof adminClaimRequest>,
  ): Promise<SignedIn> {
    return this.admit(request, reply, () => this.firstAdmin.claim(body()));
  }

  private async admit(
    { headers }: FastifyRequest,
    reply: FastifyReply,
    enter: () => Promise<SignedIn>,
  ): Promise<SignedIn> {
    this.identity.refuseOtherSites(headers);
    const signedIn = await enter();
    reply.header('set-cookie', this.identity.cookie(signedIn.token, headers));
    return signedIn;
  }
}
