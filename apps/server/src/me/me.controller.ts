import { PersonalDataStore, ProfileStore } from '@crumbtrail/postgres';
import {
  API_ROOT,
  confirmationRequest,
  type HistoryEntry,
  nameRequest,
  type Page,
  passwordChangeRequest,
  type Presence,
  type Status,
  type User,
} from '@crumbtrail/protocol';
import {
  Controller,
  Delete,
  Get,
  Header,
  HttpCode,
  Patch,
  Post,
  Put,
  Query,
  Req,
  Res,
  UseGuards,
} from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Accounts } from '../accounts/accounts';
import { Caller, CallerGuard, ClearsDeadCookie, EvenIfBanned, SignedInCaller, Speaker } from '../accounts/caller.guard';
import { Identity, type SessionUser, userOf, usesCookie } from '../accounts/identity';
import { Address, addressOf } from '../http/address';
import { JsonBody, type Reader } from '../http/input';
import { Limits } from '../limits';
import { cursorFrom } from '../refused';
import { Me } from './me';

@Controller(`${API_ROOT}/me`)
@UseGuards(CallerGuard)
export class MeController {
  constructor(
    private readonly me: Me,
    private readonly accounts: Accounts,
    private readonly identity: Identity,
    private readonly personalData: PersonalDataStore,
    private readonly profiles: ProfileStore,
    private readonly limits: Limits,
  ) {}

  @Get()
  @ClearsDeadCookie()
  @EvenIfBanned()
  read(@Caller() caller: User | null): { user: User | null } {
    return { user: caller && userOf(caller) };
  }

  @Patch()
  async rename(
    @Speaker() caller: User,
    @JsonBody(nameRequest) body: Reader<typeof nameRequest>,
  ): Promise<{ user: User }> {
    return { user: await this.accounts.renameGuest(caller, body().name) };
  }

  @Delete()
  @EvenIfBanned()
  @HttpCode(204)
  async erase(
    @SignedInCaller() caller: User,
    @Req() { raw, headers }: FastifyRequest,
    @Res({ passthrough: true }) reply: FastifyReply,
    @JsonBody(confirmationRequest) body: Reader<typeof confirmationRequest>,
  ): Promise<void> {
    const { password = '' } = body();
    if (caller.account) await this.accounts.confirm(caller, password, addressOf(raw));
    await this.me.erase(caller);
    if (usesCookie(headers)) reply.header('set-cookie', this.identity.cookie(null, headers));
  }

  @Get('presence')
  presence(@SignedInCaller() caller: User): Promise<Presence> {
    return this.me.presence(caller);
  }

  @Get('status')
  @EvenIfBanned()
  status(@SignedInCaller() { id }: User): Promise<Status> {
    return this.me.status(id);
  }

  @Get('matches')
  history(@SignedInCaller() { id }: User, @Query('after') after: unknown): Promise<Page<HistoryEntry>> {
    return this.profiles.history(id, cursorFrom(after), 'all');
  }

  @Get('data')
  @EvenIfBanned()
  @Header('content-disposition', 'attachment; filename="crumbtrail-data.json"')
  data(@SignedInCaller() { id }: User): Promise<Record<string, unknown>> {
    this.limits.downloadsByUser.take(id);
    return this.personalData.collect(id);
  }

  @Put('password')
  @HttpCode(204)
  changePassword(
    @SignedInCaller() caller: SessionUser,
    @Address() address: string,
    @JsonBody(passwordChangeRequest) body: Reader<typeof passwordChangeRequest>,
  ): Promise<void> {
    return this.accounts.changePassword(caller, body(), address);
  }

  @Post('recovery-code')
  async renewRecoveryCode(
    @SignedInCaller() caller: User,
    @Address() address: string,
    @JsonBody(confirmationRequest) body: Reader<typeof confirmationRequest>,
  ): Promise<{ recoveryCode: string }> {
    const { password = '' } = body();
    return { recoveryCode: await this.accounts.renewRecoveryCode(caller, password, address) };
  }
}
