import { PeopleStore } from '@crumbtrail/postgres';
import { API_ROOT, nameRequest, type SignedIn, type User } from '@crumbtrail/protocol';
import { Body, Controller, Get, Patch, Post, Req, Res, UseGuards } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Limits } from '../limits';
import { readBody } from '../refused';
import { Caller, CallerGuard, SignedInCaller } from './caller.guard';
import { Identity } from './identity';

@Controller(API_ROOT)
export class AccountsController {
  constructor(
    private readonly identity: Identity,
    private readonly people: PeopleStore,
    private readonly limits: Limits,
  ) {}

  @Post('guests')
  async addGuest(
    @Req() request: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @Body() body?: string,
  ): Promise<SignedIn> {
    this.identity.refuseOtherSites(request.headers);
    const { name } = readBody(nameRequest, body);
    this.limits.guestsByAddress.take(request.ip);
    const guest = await this.identity.addGuest(name);
    reply.header('set-cookie', this.identity.cookie(guest.token, request.headers));
    return guest;
  }

  @Get('me')
  @UseGuards(CallerGuard)
  me(@Caller() user: User | null): { user: User | null } {
    return { user };
  }

  @Patch('me')
  @UseGuards(CallerGuard)
  async rename(@SignedInCaller() { id }: User, @Body() body?: string): Promise<{ user: User }> {
    const user = { id, name: readBody(nameRequest, body).name };
    await this.people.rename(user);
    return { user };
  }
}
